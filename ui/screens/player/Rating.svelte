<!-- The rating in games or in puzzles, and how it came about. -->
<script lang="ts">
  import ChartLine from "@lucide/svelte/icons/chart-line";
  import type { LevelView, ProgressView, RatingPoint } from "../../backend/commands";
  import { phrase, say, t } from "../../words/say";
  import Card from "../shared/Card.svelte";
  import { shortDate } from "../shared/days";
  import Graph from "./Graph.svelte";

  const KINDS = {
    games: {
      label: phrase("player-in-games"),
      counted: (number: number) => t("player-game-number", { number }),
      empty: phrase("player-no-game-rating"),
    },
    puzzles: {
      label: phrase("player-in-puzzles"),
      counted: (number: number) => t("player-puzzle-number", { number }),
      empty: phrase("player-no-puzzle-rating"),
    },
  };
  const ALL = Object.keys(KINDS) as (keyof typeof KINDS)[];

  const { progress, levels }: { progress: ProgressView; levels: LevelView[] } = $props();

  let kind = $derived(ALL.find((each) => progress[each].points.length > 0) ?? "games");
  const { points, best } = $derived(progress[kind]);
  let picked = $derived(points.length - 1);
  const point = $derived(points[picked]);

  const counting = ({ number }: RatingPoint): string => KINDS[kind].counted(number);
  const when = (point: RatingPoint): string =>
    point.day === null ? counting(point) : shortDate(point.day, progress.today);

  function storyOf(point: RatingPoint): string {
    const { level, halfPoints } = point;
    if (level === null)
      return t("player-puzzle-story", { when: when(point), isSolved: halfPoints > 0 });
    const name =
      levels.find(({ number }) => number === level)?.name ?? t("player-unknown-level", { level });
    const result = ["lost", "drew"][halfPoints] ?? "won";
    return t("player-game-story", { when: when(point), result, name });
  }

  /** Dates, unless they would be the same. */
  const ends = $derived.by(() => {
    const outer = points.filter((_, index) => index === 0 || index === points.length - 1);
    return outer.map(new Set(outer.map(when)).size === outer.length ? when : counting);
  });
</script>

<Card title={t("player-rating")}>
  {#snippet aside()}
    <div class="kinds" data-repeats>
      {#each ALL as each (each)}
        <button type="button" aria-pressed={each === kind} onclick={() => (kind = each)}>
          {say(KINDS[each].label)}
        </button>
      {/each}
    </div>
  {/snippet}
  {#if point}
    {const story = $derived(storyOf(point))}
    <div class="now">
      <strong data-rating>{point.rating}</strong>
      <p class="muted">
        <span>{story}</span><span>{t("player-best-rating", { rating: String(best) })}</span>
      </p>
    </div>
    <Graph
      {points}
      levels={kind === "games" ? levels : []}
      {picked}
      spoken="{point.rating}. {story}"
      {ends}
      onpick={(index) => (picked = index)}
    />
  {:else}
    <div class="empty">
      <ChartLine size={36} strokeWidth={1.5} />
      <p>{say(KINDS[kind].empty)}</p>
    </div>
  {/if}
</Card>

<style>
  .kinds {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-4);
  }

  button {
    min-width: var(--touch);
    min-height: var(--touch);
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 600;
  }

  [aria-pressed="true"] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--text);
  }

  .now {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-3);
  }

  strong {
    font-size: 2.25rem;
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }

  .now p {
    display: grid;
    flex: 1 1 11rem;
  }

  .empty {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: var(--space-2);
    min-height: 140px;
    padding: var(--space-4);
    border: 1px dashed var(--line);
    border-radius: var(--radius);
    color: var(--muted);
    text-align: center;
  }

  .empty p {
    max-width: 22rem;
  }
</style>
