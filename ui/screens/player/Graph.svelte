<!-- A rating after each game or puzzle. A finger, the mouse or the arrow keys pick one out. -->
<script lang="ts">
  import type { LevelView, RatingPoint } from "../../backend/commands";
  import { t } from "../../words/say";
  import Face from "../shared/Face.svelte";
  import { ticksAround } from "./scale";

  const MOST_DOTS = 40;

  interface Props {
    points: RatingPoint[];
    /** Those whose rating is on the scale are shown beside it. */
    levels: LevelView[];
    /** An index into `points`. */
    picked: number;
    /** The picked point, for a screen reader. */
    spoken: string;
    /** What stands under each end. */
    ends: string[];
    onpick: (index: number) => void;
  }

  const { points, levels, picked, spoken, ends, onpick }: Props = $props();
  const fade = $props.id();

  const ticks = $derived(ticksAround(points.map(({ rating }) => rating)));
  const [low, high] = $derived([Math.min(...ticks), Math.max(...ticks)]);
  const count = $derived(points.at(-1)?.number ?? 1);

  // Both are percentages of the plot, from its left and its top.
  const across = (number: number): number => (count > 1 ? (100 * (number - 1)) / (count - 1) : 50);
  const down = (rating: number): number => (100 * (high - rating)) / (high - low);

  const places = $derived(
    points.map(({ number, rating }) => [across(number), down(rating)] as const),
  );
  const line = $derived(`M${places.join("L")}`);
  const inSight = $derived(levels.filter(({ rating }) => rating >= low && rating <= high));

  function follow(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const distances = places.map(([x]) => Math.abs(x - (100 * (event.clientX - left)) / width));
    onpick(distances.indexOf(Math.min(...distances)));
  }

  function onkeydown(event: KeyboardEvent): void {
    const last = points.length - 1;
    const to = { ArrowLeft: picked - 1, ArrowRight: picked + 1, Home: 0, End: last }[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    onpick(Math.min(Math.max(to, 0), last));
  }
</script>

<div class={["graph", { faces: levels.length > 0 }]}>
  <div
    class="plot"
    role="slider"
    tabindex="0"
    aria-label={t("player-graph")}
    aria-valuemin={1}
    aria-valuemax={count}
    aria-valuenow={points[picked]?.number}
    aria-valuetext={spoken}
    onpointerdown={follow}
    onpointermove={follow}
    onpointerleave={(event) => event.pointerType === "mouse" && onpick(points.length - 1)}
    {onkeydown}
  >
    {#each ticks as tick (tick)}
      <div class="rule" style:top="{down(tick)}%"><span>{tick}</span></div>
    {/each}
    {#each inSight as { number, name, rating } (number)}
      <div class="rule level" style:top="{down(rating)}%">
        <span title={t("player-level-rating", { name, rating: String(rating) })}
          ><Face level={number} /></span
        >
      </div>
    {/each}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <linearGradient id={fade} x2="0" y2="1">
        <stop offset="0" stop-color="currentColor" stop-opacity="0.28" />
        <stop offset="1" stop-color="currentColor" stop-opacity="0.02" />
      </linearGradient>
      {#if count > 1}
        <path d="{line}V100H0z" fill="url(#{fade})" />
        <path class="line" d={line} />
      {/if}
    </svg>
    {#each places as [x, y], index (index)}
      {#if index === picked || places.length <= MOST_DOTS}
        <span
          class={["dot", { picked: index === picked }]}
          style:left="{x}%"
          style:top="{y}%"
        ></span>
      {/if}
    {/each}
  </div>
  <div class={["ends", { one: ends.length === 1 }]}>
    {#each ends as end}
      <span>{end}</span>
    {/each}
  </div>
</div>

<style>
  .graph {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-2) 0 3.3em;
    color: var(--muted);
    font-size: var(--text-label);
  }

  .faces {
    padding-right: 38px;
  }

  .plot {
    position: relative;
    flex: 1;
    min-height: 168px;
    color: var(--accent);
    touch-action: pan-y;
  }

  .rule {
    position: absolute;
    inset-inline: 0;
    border-top: 1px solid var(--line);
  }

  .rule span {
    position: absolute;
    right: calc(100% + var(--space-3));
    color: var(--muted);
    transform: translateY(-50%);
  }

  .level {
    border-top: 1px dashed color-mix(in srgb, var(--muted) 55%, transparent);
  }

  .level span {
    right: -38px;
    width: 26px;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .line {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.5;
    vector-effect: non-scaling-stroke;
  }

  .dot {
    position: absolute;
    width: 6px;
    height: 6px;
    border-radius: 50%;
    background: currentColor;
    transform: translate(-50%, -50%);
  }

  .picked {
    width: 14px;
    height: 14px;
    border: 3px solid;
    background: var(--surface);
  }

  .ends {
    display: flex;
    justify-content: space-between;
  }

  .one {
    justify-content: center;
  }
</style>
