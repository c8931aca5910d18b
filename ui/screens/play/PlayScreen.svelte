<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import { onDestroy, onMount, untrack } from "svelte";
  import type { RoundRobinId } from "../../backend/commands";
  import Board from "../../board/Board.svelte";
  import { opponent } from "../../board/pieces";
  import MoveList from "../../controls/MoveList.svelte";
  import { openSheets } from "../../controls/open-sheets";
  import { say, t } from "../../words/say";
  import { host } from "../shared/board-host";
  import Actions from "./Actions.svelte";
  import BothClocks from "./BothClocks.svelte";
  import Chip from "./Chip.svelte";
  import FriendsChip from "./FriendsChip.svelte";
  import PlayerStrip from "./PlayerStrip.svelte";
  import StatusLine from "./StatusLine.svelte";
  import type { PlayState } from "./state.svelte";
  import TodayChip from "./TodayChip.svelte";

  interface Props {
    play: PlayState;
    onplayer: () => void;
    ontoday: () => void;
    onsettings: () => void;
    onroundrobin: (id: RoundRobinId) => void;
    onstudy: () => void;
    onreview: () => void;
    onlesson: (name: string) => void;
  }

  const { play, onplayer, ontoday, onsettings, onroundrobin, onstudy, onreview, onlesson }: Props =
    $props();

  // None of these is needed for the first move.
  const loadSheets = () => import("./Sheets.svelte");
  const loadWarning = () => import("./WarningCard.svelte");
  const loadResult = () => import("./ResultCard.svelte");
  const loadCelebration = () => import("./Celebration.svelte");

  let board: ReturnType<typeof Board> | undefined = $state();
  let isCelebrating = $state(false);

  const { playback, aside } = $derived(play);
  const isLive = $derived(play.lookingAt === undefined && !playback.frame);
  const warning = $derived(isLive && aside?.kind === "warning" ? aside.warning : undefined);
  const hint = $derived(isLive && aside?.kind === "hint" ? aside : undefined);
  // A last move that the coach is looking at may yet be taken back.
  const isSettled = $derived(isLive && !aside && !play.resultDismissed && !board?.isMoving());
  const result = $derived(isSettled || play.isShowingMoment ? play.game.ending : null);
  const moment = $derived(play.isShowingMoment && !playback.hasMoved ? play.moment : undefined);
  const pointed = $derived(warning ?? moment);

  onMount(() => void play.refreshRating());
  onDestroy(() => play.closeSheet());

  const isClockRunning = $derived(play.timekeeper.running !== undefined && openSheets.size === 0);
  $effect(() => (isClockRunning ? untrack(() => play.timekeeper.run()) : undefined));

  $effect(() => {
    if (aside) untrack(() => board?.hush());
  });
</script>

<!-- What waits elsewhere, beside the player's name. A clock needs that room, and all their mind. -->
{#snippet chips()}
  {const { clock, roundRobin } = $derived(play.game)}
  {#if roundRobin && !clock}
    <Chip label={t("play-round-robin")} onclick={() => onroundrobin(roundRobin)}
      ><Trophy size={15} /></Chip
    >
  {:else if !clock}
    <TodayChip onopen={ontoday} />
  {/if}
  <FriendsChip />
{/snippet}

<h1 class="unseen">{t("common-play")}</h1>
<div class={["play", { over: result, warned: warning, hinting: hint, timed: play.game.clock }]}>
  <div class="far"><PlayerStrip {play} {onplayer} {chips} side={opponent(play.bottom)} /></div>
  <div class="table">
    <div class="board">
      <Board
        {host}
        bind:this={board}
        frame={playback.frame ?? play.frame}
        legalMoves={isLive ? play.game.legalMoves : []}
        handled={isLive && !play.game.ending ? play.player : undefined}
        bottom={play.bottom}
        numbered={hint !== undefined && hint.step !== "idea"}
        hinted={hint?.step === "idea" ? undefined : hint?.hint.best.path[0]}
        arrows={hint?.step === "move" ? [hint.hint.best] : (hint?.hint ?? pointed)?.arrows}
        marks={{ squares: pointed?.lit ?? [], arrows: [] }}
        onmove={(move, flightMs) => play.move(move, flightMs)}
      />
      {#if isCelebrating && result?.winner && !play.isShowingMoment}
        {#await loadCelebration() then { default: Celebration }}
          <Celebration winner={result.winner} />
        {/await}
      {/if}
    </div>
  </div>
  <div class="near"><PlayerStrip {play} {onplayer} {chips} side={play.bottom} /></div>
  {#if play.game.clock && !result && !warning}
    <div class="clocks"><BothClocks {play} /></div>
  {/if}
  <div class="talk">
    {#if result}
      {#await loadResult() then { default: ResultCard }}
        <ResultCard
          {play}
          ending={result}
          bind:isCelebrating
          {onreview}
          {onlesson}
          {onroundrobin}
        />
      {/await}
    {:else if warning}
      {#await loadWarning() then { default: WarningCard }}
        <WarningCard {play} text={say(warning.text)} />
      {/await}
    {/if}
    <div class="status">
      <StatusLine {play} prompt={board?.prompt()} oncancel={() => board?.cancel()} />
    </div>
    <div class="moves">
      <MoveList
        frames={play.game.frames}
        ply={play.ply}
        opening={play.game.opening}
        onselect={(ply) => play.lookAt(ply)}
      />
    </div>
  </div>
  <div class="actions"><Actions {play} /></div>
</div>
{#if play.sheet}
  {#await loadSheets() then { default: Sheets }}
    <Sheets {play} {onstudy} {onsettings} />
  {/await}
{/if}

<style>
  /*
   * Upright: one column, with the board as wide as there is room for. Words that need more room
   * take the spare height, then some of the board's, and on a short screen that of the strips.
   */
  .play {
    --margin: clamp(0px, (100cqw - 440px) / 10, var(--space-6));
    --status: max(var(--touch), 2.3rem);
    --talk: calc(var(--status) + var(--touch));
    --below: clamp(4px, 4vh - 22px, var(--space-3));
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: 0 var(--margin) calc(var(--margin) / 3);
  }

  .play::before {
    content: "";
    margin-top: auto;
  }

  .play > :not(.table) {
    min-width: 0;
    padding-inline: var(--space-2);
  }

  .far {
    grid-area: far;
  }

  .near {
    grid-area: near;
  }

  .clocks {
    display: none;
    padding-top: 2px;
  }

  .table {
    /* A lifted piece passes over the rest. */
    z-index: 1;
    display: grid;
    flex: 0 9999 calc(100cqw - 2 * var(--margin));
    grid-area: table;
    place-items: center;
    /* Squares of 40 px. */
    min-height: min(328px, 100cqw, 64cqh);
    container-type: size;
  }

  .board {
    position: relative;
    width: 100cqmin;
  }

  .talk {
    display: flex;
    flex: none;
    flex-direction: column;
    grid-area: talk;
    min-height: var(--talk);
    margin-top: auto;
  }

  /* One height for all that it usually says, so that the board stays still. */
  .status {
    display: flex;
    flex: 1 0 auto;
    min-height: var(--status);
  }

  .moves {
    flex: none;
  }

  .actions {
    grid-area: actions;
    padding-block: clamp(var(--space-1), 4vh - 26px, var(--space-2)) var(--below);
  }

  :is(.over, .warned, .hinting) .talk {
    /* Out of the board's shadow. */
    z-index: 1;
    flex-shrink: 1;
    padding-top: var(--space-1);
  }

  .hinting .talk {
    overflow-y: auto;
  }

  :is(.over, .warned) .status,
  :is(.over, .warned, .hinting) .moves {
    display: none;
  }

  @media (max-aspect-ratio: 1.199) {
    .over {
      --strip: var(--touch);
    }

    /* The coach asks a question, and its two answers are all that is needed. */
    .warned .actions {
      display: none;
    }

    .play.warned .talk {
      min-height: calc(var(--talk) + clamp(48px, 7vh, 60px) + var(--space-2));
      margin-bottom: var(--below);
    }

    .warned .talk > :global(:first-child) {
      margin-block: auto;
    }
  }

  @container (max-height: 47rem) and (max-aspect-ratio: 1) {
    .over .far {
      display: none;
    }
  }

  @container ((max-height: 42rem) and (max-aspect-ratio: 1)) or (max-height: 26rem) {
    .over :is(.far, .near) {
      display: none;
    }
  }

  /* A small phone with system bars: the move list keeps only its steppers, beside the status. */
  @container (max-height: 553px) and (max-aspect-ratio: 1) {
    .play:not(.over, .warned, .hinting) .talk {
      --talk: var(--status);
      flex-direction: row;
      align-items: center;
    }

    .status {
      flex: 1;
    }

    .moves :global(:is(ol, .empty)),
    .talk:has(:global(:is(.pressing, .empty))) .moves,
    .over .actions,
    :is(.warned, .hinting) :is(.far, .near) {
      display: none;
    }

    .hinting .status {
      flex: 1 0 auto;
    }

    .hinting .clocks {
      display: block;
    }
  }

  /* With large text too, the status can grow only so far, and the screen may have to scroll. */
  @container (max-height: 30rem) and (max-height: 553px) and (max-aspect-ratio: 1) {
    .play {
      --status: var(--touch);
      overflow: hidden auto;
    }

    .play .status :global(.line:not(.pressing)) {
      font-size: 18px;
    }

    /* The clocks have taken a line of its room. */
    .play.timed.hinting .status :global(.line) {
      font-size: min(0.9375rem, 22px);
    }

    .play .talk :global(.words :is(h2, p:not(.muted))) {
      font-size: min(1.125rem, 26px);
    }

    .play .talk :global(.words :is(.muted, .moment)) {
      font-size: min(var(--text-small), 22px);
    }

    .play:has(:global(:is(.pressing, .warning))) :is(.far, .near) {
      display: none;
    }

    .play:has(:global(:is(.pressing, .warning))) .clocks {
      display: block;
    }
  }

  /* Only with large text. They are back once the card is closed or answered. */
  @container (max-height: 20rem) {
    :is(.over, .warned) .actions {
      display: none;
    }

    .over .talk {
      padding-bottom: var(--space-1);
    }
  }

  @container (max-height: 22rem) {
    :is(.over, .warned, .hinting:not(.timed)) :is(.far, .near),
    .talk:has(:global(:is(.pressing, .warning))) .moves {
      display: none;
    }
  }

  @media (max-width: 440px) {
    .board {
      --frame-width: 4px;
      --frame-radius: 0;
    }
  }

  @media (min-aspect-ratio: 6 / 5) {
    .play {
      --margin: clamp(var(--space-2), 6cqh - 16px, var(--space-6));
      --panel: clamp(min(18.75rem, 42cqw), 28cqw, 25rem);
      --size: min(100cqh - 2 * var(--margin), 100cqw - var(--panel) - 3 * var(--margin));
      display: grid;
      grid-template:
        "table far" auto
        "table ." minmax(0, 1fr)
        "table talk" auto
        "table actions" min-content
        "table ." minmax(0, 1fr)
        "table near" auto / var(--size) minmax(var(--panel), 25rem);
      column-gap: var(--margin);
      justify-content: center;
      padding: calc((100cqh - var(--size)) / 2) var(--margin);
    }

    .play::before {
      content: none;
    }

    .talk {
      margin-top: 0;
    }
  }

  @media (min-aspect-ratio: 6 / 5) and (min-height: 560px) {
    .play {
      grid-template:
        "table far" auto
        "table talk" minmax(0, 1fr)
        "table actions" auto
        "table near" auto / var(--size) var(--panel);
      row-gap: var(--space-3);
    }

    .play > :not(.table),
    .play > .actions {
      padding: 0;
    }

    .talk {
      gap: var(--space-3);
    }

    .status {
      flex: none;
    }

    .play .moves {
      display: block;
      flex: 1 1 0;
      order: -1;
      min-height: 0;
    }

    /* The list gives way to the words. */
    @container (max-height: 40rem) {
      :is(.over, .warned, .hinting) .moves {
        display: none;
      }

      :is(.over, .warned, .hinting) .talk > :global(:first-child) {
        margin-top: auto;
      }
    }
  }
</style>
