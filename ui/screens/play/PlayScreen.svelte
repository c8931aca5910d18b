<script lang="ts">
  import Board from "../../board/Board.svelte";
  import { opponent } from "../../board/pieces";
  import MoveList from "../../controls/MoveList.svelte";
  import { host } from "../shared/board-host";
  import Actions from "./Actions.svelte";
  import PlayerStrip from "./PlayerStrip.svelte";
  import ResultCard from "./ResultCard.svelte";
  import StatusLine from "./StatusLine.svelte";
  import type { PlayState } from "./state.svelte";
  import WarningCard from "./WarningCard.svelte";

  interface Props {
    play: PlayState;
    onstudy: () => void;
    onreview: () => void;
  }

  const { play, onstudy, onreview }: Props = $props();

  let board: ReturnType<typeof Board> | undefined = $state();

  const { playback } = $derived(play);
  const isLive = $derived(play.lookingAt === undefined && !playback.frame);
  const warning = $derived(
    isLive && play.aside?.kind === "warning" ? play.aside.warning : undefined,
  );
  const hint = $derived(isLive && play.aside?.kind === "hint" ? play.aside : undefined);
  const result = $derived(
    isLive && !play.resultDismissed && !board?.isMoving() ? play.game.ending : null,
  );
</script>

<h1 class="unseen">Play</h1>
<div class={["play", { over: result ?? warning }]}>
  <div class="far"><PlayerStrip {play} side={opponent(play.bottom)} /></div>
  <div class="table">
    <div class="board">
      <Board
        {host}
        bind:this={board}
        frame={playback.frame ?? play.frame}
        animate={playback.frame ? playback.follows : play.steppedForward}
        legalMoves={isLive ? play.game.legalMoves : []}
        handled={isLive && !play.game.ending ? play.player : undefined}
        bottom={play.bottom}
        numbered={warning !== undefined || (hint !== undefined && hint.step !== "idea")}
        hinted={hint?.step === "idea" ? undefined : hint?.hint.best.path[0]}
        arrows={hint?.step === "move" ? [hint.hint.best] : (hint?.hint ?? warning)?.arrows}
        marks={{ squares: warning?.lit ?? [], arrows: [] }}
        onmove={(move, flightMs) => play.move(move, flightMs)}
      />
    </div>
  </div>
  <div class="near"><PlayerStrip {play} side={play.bottom} /></div>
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
  {#if result}
    <div class="result"><ResultCard {play} ending={result} {onreview} /></div>
  {:else if warning}
    <div class="result"><WarningCard {play} text={warning.text} /></div>
  {/if}
  <div class="actions"><Actions {play} {onstudy} /></div>
</div>

<style>
  /* Upright: one column, with the board as wide as there is room for. */
  .play {
    --margin: clamp(0px, (100cqw - 440px) / 10, var(--space-6));
    display: grid;
    grid-template:
      "." minmax(0, 1fr)
      "far" auto
      "table" minmax(0, calc(100cqw - 2 * var(--margin)))
      "near" auto
      "." minmax(0, 1fr)
      "status" auto
      "moves" auto
      "actions" auto / minmax(0, 1fr);
    height: 100%;
    padding: 0 var(--margin) calc(var(--margin) / 3);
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

  .status {
    /* One height whatever it says, so that the board never moves. A long hint spills downwards. */
    z-index: 1;
    grid-area: status;
    height: max(var(--touch), 2.4rem);
  }

  .moves {
    grid-area: moves;
    min-height: 0;
  }

  .actions {
    grid-area: actions;
    padding-block: clamp(0px, 4vh - 26px, var(--space-2)) clamp(4px, 4vh - 22px, var(--space-3));
  }

  .table {
    /* A lifted piece passes over the rest. */
    z-index: 1;
    display: grid;
    grid-area: table;
    place-items: center;
    container-type: size;
  }

  .board {
    width: 100cqmin;
  }

  /* The card takes the place of two rows without sizing them, so the board does not move. */
  .result {
    display: grid;
    grid-area: status / status / moves / moves;
    align-content: end;
    align-self: end;
    z-index: 2;
    height: 0;
  }

  .over :is(.status, .moves) {
    visibility: hidden;
  }

  /* The card is taller than those rows, and only a tall screen has space to spare. */
  @media (min-aspect-ratio: 1 / 2) and (max-aspect-ratio: 6 / 5) {
    .over .near {
      visibility: hidden;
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
      --panel: clamp(min(300px, 42cqw), 28cqw, 25rem);
      --size: min(100cqh - 2 * var(--margin), 100cqw - var(--panel) - 3 * var(--margin));
      grid-template:
        "table far" auto
        "table ." minmax(0, 1fr)
        "table status" auto
        "table moves" auto
        "table actions" auto
        "table ." minmax(0, 1fr)
        "table near" auto / var(--size) minmax(var(--panel), 25rem);
      column-gap: var(--margin);
      justify-content: center;
      padding: calc((100cqh - var(--size)) / 2) var(--margin);
    }
  }

  @media (min-aspect-ratio: 6 / 5) and (min-height: 560px) {
    .play {
      grid-template:
        "table far" auto
        "table moves" minmax(0, 1fr)
        "table status" auto
        "table actions" auto
        "table near" auto / var(--size) var(--panel);
      row-gap: var(--space-3);
    }

    .play > :not(.table) {
      padding: 0;
    }

    .status {
      height: auto;
    }

    .result {
      grid-area: status;
      height: auto;
    }

    .over .moves {
      visibility: visible;
    }
  }
</style>
