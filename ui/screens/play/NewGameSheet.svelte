<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import { untrack } from "svelte";
  import type { GameSetup, Side, Start } from "../../backend/commands";
  import Piece from "../../board/Piece.svelte";
  import { manOf } from "../../board/pieces";
  import Choice from "../../controls/Choice.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { reveal } from "../../controls/scroll";
  import { explain } from "../../services/errors";
  import StartChoice from "./StartChoice.svelte";
  import type { PlayState } from "./state.svelte";

  const OPPONENTS = [
    { value: false, label: "Computer" },
    { value: true, label: "Two players" },
  ];
  const SIDES = [
    { value: "red", label: "Red" },
    { value: "white", label: "White" },
    { value: "random", label: "Random" },
  ] as const;

  interface Props {
    play: PlayState;
    /** A position to play from, as the side to move. */
    from?: { fen: string; turn: Side };
    onstarted?: () => void;
    onclose: () => void;
  }

  const { play, from, onstarted, onclose }: Props = $props();

  // The fields are optional only on their way to Rust, which sends them all.
  const lastSetup = () => play.game.setup as Required<GameSetup>;
  const setup = $state(untrack(() => ({ ...lastSetup(), ...(from && { playAs: from.turn }) })));
  let special: Start | null = $state.raw(
    untrack(() => (from ? { kind: "position", fen: from.fen } : null)),
  );
  let problem: string | undefined = $state();

  const level = $derived(play.levels.find(({ number }) => number === setup.level));
  const { computer, ending, canUndo } = $derived(play.game);
  const canChangeLevel = $derived(
    computer &&
      !ending &&
      canUndo &&
      !special &&
      !setup.twoPlayers &&
      setup.level !== computer.level,
  );

  function start(): void {
    play.newGame($state.snapshot(setup), special).then(started, (error: unknown) => {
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
</script>

<Sheet title="New game" {onclose}>
  <Choice
    legend="Opponent"
    options={OPPONENTS}
    value={setup.twoPlayers}
    onchange={(value) => (setup.twoPlayers = value)}
  />
  {#if setup.twoPlayers}
    <p class="muted">Take turns on this device. Red moves first, and the board stays still.</p>
  {:else}
    <div>
      <Choice
        legend="Level"
        options={play.levels.map(({ number }) => ({ value: number, label: String(number) }))}
        value={setup.level}
        onchange={(value) => (setup.level = value)}
      />
      <p class="level muted" aria-live="polite">
        <strong>{level?.name}, rated {level?.rating}.</strong>
        {level?.description}
      </p>
      {#if play.game.rating.value !== null}
        <p class="muted">
          You are rated {play.game.rating.value} on this ladder, which is ours and no federation’s.
        </p>
      {/if}
    </div>
    <Choice
      legend="Your side"
      options={SIDES}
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
  <StartChoice
    twoPlayers={setup.twoPlayers}
    bind:start={special}
    onedit={() => (problem = undefined)}
    onsubmit={start}
  />
  {#if problem}
    <p class="problem" role="alert" {@attach reveal}>That cannot be played: {problem}.</p>
  {/if}
  {#snippet footer()}
    {#if canChangeLevel}
      <button type="button" class="button" onclick={changeLevel}>Change level only</button>
    {/if}
    <button type="button" class="button primary" onclick={start}>Start game</button>
  {/snippet}
</Sheet>

<style>
  .level {
    margin-top: var(--space-2);
  }

  strong {
    color: var(--text);
  }

  .piece {
    width: 24px;
  }

  /* Two lines on a phone whichever level is chosen, so that the numbers stay under the finger. */
  @media (max-width: 560px) {
    .level {
      min-height: 2.6em;
    }
  }
</style>
