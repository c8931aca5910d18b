<!-- Each side's accuracy, and the graph of winning chances, which also picks a move. It has the room
     that the coach's words leave, and goes when that is too little. -->
<script lang="ts">
  import type { ReviewView, Side } from "../../backend/commands";
  import Piece from "../../board/Piece.svelte";
  import { manOf } from "../../board/pieces";
  import { percent } from "../../words/formats";
  import { say, t } from "../../words/say";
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
  const points = $derived(review.turningPoints.flatMap((ply) => review.notes[ply] ?? []));
  const place = $derived(
    review.ply === 0
      ? t("review-graph-start")
      : t("review-graph-place", {
          number: String(review.numberOf(review.ply)),
          last: String(review.numberOf(review.lastPly)),
        }),
  );
</script>

{#snippet accuracy(side: Side)}
  {const share = $derived(review.summary?.[side])}
  <p class={["side", side]}>
    <span class="token"><Piece piece={manOf(side)} /></span>
    <span class="name">{say(game[side])}</span>
    <strong>{typeof share === "number" ? percent(share / 100) : "–"}</strong>
    <span class="label">{t("review-accuracy-caption")}</span>
  </p>
{/snippet}

<div class="room">
  <section class="card" aria-label={t("review-overview")}>
    {@render accuracy("red")}
    <label class="graph">
      <span class="label caption" aria-hidden="true">
        <span>{t("review-chances")}</span>
        <span>{review.ply > 0 ? place : ""}</span>
      </span>
      <span class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <rect class="white-share" width={end} height="100" />
          <polygon class="red-share" points="0,{redEdge} {curve} {end},{redEdge}" />
          <path class="level" d="M0 50H100" />
          <path class="cursor" d="M{x(review.ply)} 0V100" />
        </svg>
        {#each points as { ply, chancesAfter } (ply)}
          <span class="point" style:left="{x(ply)}%" style:top="{y(chancesAfter)}%"></span>
        {/each}
      </span>
      <input
        type="range"
        aria-label={t("review-graph-spoken")}
        aria-valuetext={place}
        max={review.lastPly}
        value={review.ply}
        oninput={({ currentTarget }) => review.goTo(currentTarget.valueAsNumber)}
      >
    </label>
    {@render accuracy("white")}
  </section>
</div>

<style>
  .room {
    flex: 1 1 0;
    container-type: size;
  }

  section {
    display: grid;
    grid-template: "red graph white" minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
    height: min(100%, 160px);
    padding: var(--space-1) var(--space-2);
  }

  /* Its words share a fixed height with the graph, so they do not grow with the text. */
  .side {
    display: grid;
    grid-area: red;
    grid-template: "token share" "label label" / auto auto;
    align-items: center;
    justify-content: center;
    column-gap: var(--space-1);
    min-width: 0;
    font-size: 16px;
  }

  .white {
    grid-area: white;
  }

  .token {
    flex: none;
    width: 20px;
  }

  .name {
    display: none;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .label {
    grid-area: label;
    color: var(--muted);
    font-size: 12px;
    line-height: 1.2;
    text-align: center;
    white-space: nowrap;
  }

  .caption {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 var(--space-1);
  }

  .graph {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: graph;
    gap: 2px;
    height: 100%;
    padding-bottom: 2px;
    border-radius: 6px;
  }

  .graph:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }

  .plot {
    position: relative;
    flex: 1;
  }

  svg,
  input {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  svg {
    border-radius: 6px;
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

  .point {
    position: absolute;
    width: 9px;
    height: 9px;
    margin: -4.5px;
    border: 1.5px solid var(--white-rim);
    border-radius: 50%;
    background: var(--mark);
  }

  @container (max-height: 53.9px) {
    section {
      display: none;
    }
  }

  @container (min-height: 112px) {
    section {
      grid-template: "red white" auto "graph graph" minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
      gap: var(--space-1) var(--space-3);
      padding: var(--space-2) var(--space-3) var(--space-3);
    }

    .side {
      grid-template: "token name name" "token share label" / auto auto minmax(0, 1fr);
      align-items: baseline;
      font-size: 15px;
      line-height: 1.15;
    }

    .token {
      grid-area: token;
      align-self: center;
      width: 28px;
    }

    .name {
      display: block;
      grid-area: name;
    }

    .side .label {
      font-size: 13px;
      text-align: left;
    }
  }

  /* The move list has the spare room here. */
  @media (min-aspect-ratio: 6 / 5) and (min-height: 560px) {
    .room {
      flex: 0 1 clamp(60px, 18vh, 160px);
    }
  }
</style>
