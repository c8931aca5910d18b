<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import { untrack } from "svelte";
  import {
    type BallotView,
    commands,
    type GameSetup,
    type LadderView,
    type Side,
    type Start,
    type TimeControl,
  } from "../../backend/commands";
  import Piece from "../../board/Piece.svelte";
  import { manOf } from "../../board/pieces";
  import Choice from "../../controls/Choice.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { reveal } from "../../controls/scroll";
  import { explain } from "../../services/errors";
  import { friends } from "../../services/friends.svelte";
  import { players } from "../../services/players.svelte";
  import { type Phrase, phrase, say, t } from "../../words/say";
  import Ladder from "../shared/Ladder.svelte";
  import ClockChoice from "./ClockChoice.svelte";
  import { controlSaid } from "./clock-words";
  import FriendFields from "./FriendFields.svelte";
  import GameOptions from "./GameOptions.svelte";
  import GuestList from "./GuestList.svelte";
  import HandicapChoice from "./HandicapChoice.svelte";
  import OpponentCard from "./OpponentCard.svelte";
  import StartChoice from "./StartChoice.svelte";
  import type { PlayState } from "./state.svelte";

  const opponents = $derived([
    { value: "computer", label: t("newgame-computer") },
    { value: "two-players", label: t("newgame-two-players") },
    { value: "friend", label: t("newgame-by-message") },
  ] as const);
  /** Each with the level to begin at. */
  const experiences = $derived([
    { value: 1, label: t("newgame-never") },
    { value: 2, label: t("newgame-a-little") },
    { value: 4, label: t("newgame-a-lot") },
    { value: 6, label: t("newgame-in-a-club") },
  ]);
  const sides = $derived([
    { value: "red", label: t("common-red") },
    { value: "white", label: t("common-white") },
    { value: "random", label: t("newgame-random-side") },
  ] as const);
  const SPECIAL_STARTS: Record<Start["kind"], Phrase> = {
    handicap: phrase("newgame-summary-handicap"),
    ballot: phrase("newgame-summary-ballot"),
    position: phrase("newgame-summary-position"),
  };

  interface Props {
    play: PlayState;
    /** A position to play from, as the side to move. */
    from?: { fen: string; turn: Side };
    /** The opponent to offer, in place of the last one. */
    level?: number;
    onstarted?: () => void;
    onclose: () => void;
  }

  const { play, from, level: offered, onstarted, onclose }: Props = $props();

  // The fields are optional only on their way to Rust, which sends them all.
  const setup = $state(
    untrack(() => ({
      ...(play.game.setup as Required<GameSetup>),
      ...(from && { playAs: from.turn }),
      ...(offered && { level: offered, twoPlayers: false }),
    })),
  );
  let special: Start | null = $state.raw(
    untrack(() => (from ? { kind: "position", fen: from.fen } : null)),
  );
  let ballot: BallotView | undefined = $state.raw();
  let isClockMistyped = false;
  let ladder: LadderView | undefined = $state.raw();
  let experience = $state(0);
  let isByMessage = $state(false);
  const names = $state({ friend: "", mine: "" });
  let problem: Phrase | undefined = $state.raw();

  const opponent = $derived(setup.twoPlayers ? "two-players" : "computer");
  const level = $derived(play.levels.find(({ number }) => number === setup.level));
  // The last guest may have been removed since.
  const guest = $derived(players.all.find(({ id }) => id === setup.guest));
  const { computer, ending } = $derived(play.game);
  const canChangeLevel = $derived(
    computer && !ending && !special && !setup.twoPlayers && setup.level !== computer.level,
  );

  const folded = $derived.by(() =>
    setup.twoPlayers && special?.kind === "handicap" ? null : special,
  );
  const summary = $derived(
    [setup.clock && controlSaid(setup.clock), folded && say(SPECIAL_STARTS[folded.kind])]
      .filter(Boolean)
      .join(" · "),
  );

  /** Rust takes a ballot's position for that ballot, and the sheet should say so. */
  async function recogniseBallot(fen: string): Promise<void> {
    const found = (await commands.ballots()).find((each) => each.fen === fen);
    if (found && special?.kind === "position" && special.fen === fen)
      [special, ballot] = [{ kind: "ballot", number: found.number }, found];
  }

  function setClock(clock: TimeControl | null | undefined): void {
    [setup.clock, isClockMistyped, problem] = [clock ?? null, clock === undefined, undefined];
  }

  async function loadLadder(): Promise<void> {
    ladder = await commands.ladder();
  }

  async function startAt(firstLevel: number): Promise<void> {
    experience = setup.level = firstLevel;
    await play.startAtLevel(firstLevel);
    await loadLadder();
  }

  function choose(kind: (typeof opponents)[number]["value"]): void {
    [isByMessage, setup.twoPlayers, problem] = [kind === "friend", kind !== "computer", undefined];
  }

  async function startByMessage(): Promise<void> {
    if (names.mine.trim()) await players.edit(players.open.id, names.mine, players.open.picture);
    await friends.start(names.friend, setup.playAs === "random" ? null : setup.playAs);
  }

  function start(): void {
    if (isByMessage) {
      startByMessage().then(onclose, (error: unknown) => (problem = explain(error)));
      return;
    }
    if (isClockMistyped) {
      problem = phrase("newgame-bad-clock");
      return;
    }
    play
      .newGame({ ...setup, guest: guest?.id ?? null }, special)
      .then(started, (error: unknown) => {
        problem = explain(error);
      });
  }

  function started(): void {
    onclose();
    onstarted?.();
  }

  function changeLevel(): void {
    play.changeLevel(setup.level);
    onclose();
  }

  void loadLadder();
  untrack(() => from && recogniseBallot(from.fen));

  const asksExperience = $derived(Boolean(ladder?.isNew || experience));
</script>

<Sheet title={t("newgame-title")} tall {onclose}>
  <div class="new-game">
    <div class="kind">
      <Choice
        legend={t("newgame-opponent")}
        bare
        options={from ? opponents.filter(({ value }) => value !== "friend") : opponents}
        value={isByMessage ? "friend" : opponent}
        onchange={choose}
      />
    </div>
    <div class="opponents">
      {#if isByMessage}
        <FriendFields bind:friend={names.friend} bind:mine={names.mine} />
      {:else if setup.twoPlayers}
        <GuestList chosen={guest?.id ?? null} onchoose={(id) => (setup.guest = id)} />
      {:else}
        <Ladder
          levels={play.levels}
          {ladder}
          chosen={setup.level}
          onchoose={(value) => (setup.level = value)}
        />
      {/if}
    </div>
    <div class="rest">
      {#if !setup.twoPlayers}
        {#if level}
          <div class="chosen"><OpponentCard {level} {ladder} /></div>
        {/if}
        {#if asksExperience}
          <div class="experience">
            <Choice
              legend={t("newgame-experience")}
              options={experiences}
              value={experience}
              onchange={startAt}
            />
          </div>
        {/if}
      {/if}
      {#if !setup.twoPlayers || guest || isByMessage}
        <Choice
          legend={t("newgame-your-side")}
          bare={!setup.twoPlayers && !asksExperience}
          options={sides}
          value={setup.playAs}
          onchange={(value) => (setup.playAs = value)}
        >
          {#snippet picture(side)}
            {#if side === "random"}
              <Dices size={20} />
            {:else}
              <span class="piece"><Piece piece={manOf(side)} /></span>
            {/if}
          {/snippet}
        </Choice>
      {/if}
      {#if !isByMessage}
        {#if setup.twoPlayers}
          <HandicapChoice bind:start={special} {guest} />
        {/if}
        <GameOptions {summary} startsOpen={special !== null}>
          <ClockChoice clock={setup.clock} onchange={setClock} />
          <StartChoice
            offersHandicap={!setup.twoPlayers}
            bind:start={special}
            bind:ballot
            onedit={() => (problem = undefined)}
            onsubmit={start}
          />
        </GameOptions>
      {/if}
      {#if problem}
        <p class="problem" role="alert" {@attach reveal}>
          {t("newgame-refused", { cause: problem })}
        </p>
      {/if}
    </div>
  </div>
  {#snippet footer()}
    {#if canChangeLevel}
      <button type="button" class="button" onclick={changeLevel}>
        {t("newgame-change-level")}
      </button>
    {/if}
    <button type="button" class="button primary" onclick={start}>{t("newgame-start-game")}</button>
  {/snippet}
</Sheet>

<style>
  :global(dialog.card.tall:has(.new-game)) {
    height: 52rem;
  }

  :global(dialog.card.tall > .content:has(> .new-game)) {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: stretch;
    padding-block: var(--space-1) var(--space-3);
  }

  /* The ladder takes the height that the rest leaves. */
  .new-game {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: var(--space-2);
  }

  .opponents {
    position: relative;
    flex: 1 0 0;
    min-height: 9rem;
    overflow-y: auto;
    border-block: 1px solid var(--line);
    scrollbar-width: thin;
  }

  .rest {
    display: grid;
    align-content: start;
    gap: var(--space-2);
  }

  .chosen {
    display: none;
  }

  .kind :global(label) {
    line-height: 1.1;
  }

  .experience :global(label) {
    white-space: nowrap;
  }

  .experience :global(legend) {
    margin-bottom: var(--space-1);
  }

  .piece {
    flex: none;
    width: 24px;
  }

  /* With large text too few rungs would show at once, so the sheet scrolls as a whole. */
  @media (max-width: 739.9px) {
    :global(:root:is([data-text-size="larger"], [data-text-size="largest"])) .opponents {
      position: static;
      flex: none;
      overflow: visible;
    }
  }

  @media (min-width: 740px) {
    :global(dialog.card.tall:has(.new-game)) {
      width: min(100% - 2 * max(var(--space-4), env(safe-area-inset-left)), 56rem);
      height: 45.5rem;
    }

    .new-game {
      display: grid;
      flex: 1 1 0;
      grid-template: "opponents kind" auto "opponents rest" minmax(0, 1fr) / 6fr 5fr;
      column-gap: var(--space-5);
      min-height: 0;
    }

    .kind {
      grid-area: kind;
    }

    .opponents {
      grid-area: opponents;
      min-height: 0;
      border: 0;
    }

    .rest {
      position: relative;
      grid-area: rest;
      overflow-y: auto;
      scrollbar-width: thin;
    }
  }

  @media (min-width: 740px) and (max-height: 480px) {
    .kind,
    .rest {
      font-size: min(1rem, 20px);
    }
  }

  @media (min-width: 740px) and (min-height: 600px) {
    .rest {
      gap: var(--space-3);
    }

    .chosen {
      --face: 136px;
      display: block;
      padding-block: var(--space-4);
    }

    /* Else it is scrolled half out of sight. */
    .rest:has(> :global([aria-expanded="true"])) .chosen {
      display: none;
    }
  }
</style>
