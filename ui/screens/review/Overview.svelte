<!-- Each side's accuracy, and the graph of winning chances, which also picks a move. -->
<script lang="ts">
  import type { ReviewView, Side } from "../../backend/commands";
  import Piece from "../../board/Piece.svelte";
  import { manOf } from "../../board/pieces";
  import type { ReviewState } from "./state.svelte";

  const { review, game }: { review: ReviewState; game: ReviewView } = $props();

  const x = (ply: number): number => (100 * ply) / Math.max(review.lastPly, 1);
  /** The side nearest the player fills from the bottom, and a sliver of the loser always shows. */
  const y = (chances: number): number => 4 + 92 * (game.player === "white" ? chances : 1 - chances);

  const known = $derived(review.notes.filter((note) => note !== undefined));
  const curve = $derived(
    [
      `0,${y(known[0]?.chancesBefore ?? 0.5)}`,
      ...known.map((note) => `${x(note.ply)},${y(note.chancesAfter)}`),
    ].join(" "),
  );
  const end = $derived(x(known.at(-1)?.ply ?? 0));
  const redEdge = $derived(game.player === "white" ? 0 : 100);
  const errors = $derived(known.filter(({ label }) => label === "mistake" || label === "blunder"));
</script>

{#snippet accuracy(side: Side)}
  <p class={["side", side]}>
    <span class="token"><Piece piece={manOf(side)} /></span>
    <span class="name muted">{game[side]}</span>
    <strong>
      {typeof review.summary?.[side] === "number" ? `${Math.round(review.summary[side])}%` : "–"}
      <span class="unseen">accuracy</span>
    </strong>
  </p>
{/snippet}

<section class="card" aria-label="Accuracy and winning chances">
  {@render accuracy("red")}
  <span class="caption muted" aria-hidden="true">Accuracy</span>
  <label class="graph">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <rect class="white-share" width={end} height="100" />
      <polygon class="red-share" points="0,{redEdge} {curve} {end},{redEdge}" />
      <path class="level" d="M0 50H100" />
      <path class="cursor" d="M{x(review.ply)} 0V100" />
    </svg>
    {#each errors as { ply, chancesAfter } (ply)}
      <span class="error" style:left="{x(ply)}%" style:top="{y(chancesAfter)}%"></span>
    {/each}
    <input
      type="range"
      aria-label="Move, on the graph of winning chances"
      aria-valuetext="{review.ply} of {review.lastPly}"
      max={review.lastPly}
      value={review.ply}
      oninput={({ currentTarget }) => review.goTo(currentTarget.valueAsNumber)}
    >
  </label>
  {@render accuracy("white")}
</section>

<style>
  section {
    display: grid;
    grid-template: "red graph white" / auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
  }

  .side {
    display: flex;
    grid-area: red;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
  }

  .white {
    grid-area: white;
    flex-direction: row-reverse;
  }

  strong {
    min-width: 2.2em;
    font-size: min(1rem, 4.6vw, 22px);
    text-align: center;
  }

  .token {
    flex: none;
    width: 24px;
  }

  .name,
  .caption {
    display: none;
    overflow: hidden;
    font-size: min(var(--text-small), 17px);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .graph {
    position: relative;
    grid-area: graph;
    height: var(--touch);
    border-radius: 6px;
  }

  .graph:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }

  svg,
  input {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  svg {
    border-radius: inherit;
    background: var(--sunken);
    box-shadow: 0 0 0 1px var(--line);
  }

  input {
    opacity: 0;
    cursor: pointer;
  }

  .white-share {
    fill: var(--white-face);
  }

  .red-share {
    fill: var(--red-face);
  }

  path {
    stroke: var(--white-rim);
    vector-effect: non-scaling-stroke;
  }

  .level {
    opacity: 0.3;
  }

  .cursor {
    stroke-width: 2;
  }

  .error {
    position: absolute;
    width: 9px;
    height: 9px;
    margin: -4.5px;
    border: 1.5px solid var(--white-rim);
    border-radius: 50%;
    background: var(--mark);
  }

  @media (min-height: 900px), (min-aspect-ratio: 6 / 5) and (min-height: 700px) {
    section {
      grid-template: "red caption white" "graph graph graph" / minmax(0, 1fr) auto minmax(0, 1fr);
      padding: var(--space-2) var(--space-3) var(--space-3);
    }

    .name,
    .caption {
      display: block;
    }

    .name {
      order: 1;
    }

    .graph {
      height: clamp(var(--touch), 7vh, 96px);
    }
  }
</style>
