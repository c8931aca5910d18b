<script lang="ts" module>
  import type { ArrowTone, Side } from "../backend/commands";

  export interface DrawnArrow {
    path: number[];
    /** A threat is dashed as well as coloured. */
    tone?: ArrowTone;
    faint?: boolean;
    /** The player's own have a colour of their own. */
    own?: boolean;
  }
</script>

<script lang="ts">
  import { centreOf, type Point } from "./geometry";

  const { arrows, bottom }: { arrows: DrawnArrow[]; bottom: Side } = $props();
  const id = $props.id();

  function towards(from: Point, to: Point, distance: number): Point {
    const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  }

  /** Starts at the piece's edge, and leaves room for the head at the end. */
  function line(path: number[]): string {
    const centres = path.map((square) => centreOf(square, bottom));
    return centres
      .map((centre, i) => {
        const [before, after] = [centres[i - 1], centres[i + 1]];
        if (!before && after) return towards(centre, after, 0.3);
        return before && !after ? towards(centre, before, 0.4) : centre;
      })
      .map(({ x, y }) => `${x},${y}`)
      .join(" ");
  }
</script>

<svg viewBox="0 0 8 8" aria-hidden="true">
  {#each arrows as { path, tone, faint, own }, i}
    <g class={[tone, { faint, own }]}>
      <marker id="{id}-{i}" orient="auto" markerUnits="userSpaceOnUse" overflow="visible">
        <path d="M-0.04 -0.21L0.3 0L-0.04 0.21z" />
      </marker>
      <polyline class="edge" points={line(path)} />
      <polyline points={line(path)} marker-end="url(#{id}-{i})" />
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    z-index: 3;
    color: var(--mark);
    pointer-events: none;
  }

  .own {
    color: var(--drawn);
  }

  .threat {
    color: var(--threat);
    stroke-dasharray: 0.2 0.2;
  }

  .faint {
    opacity: 0.45;
  }

  polyline {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 0.12;
  }

  .edge {
    stroke: rgb(40 25 0 / 70%);
    stroke-width: 0.16;
  }

  path {
    fill: currentColor;
    stroke-dasharray: none;
    stroke: rgb(40 25 0 / 70%);
    stroke-linejoin: round;
    stroke-width: 0.04;
    paint-order: stroke;
  }
</style>
