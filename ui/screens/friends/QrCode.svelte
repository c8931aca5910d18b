<script lang="ts">
  import { t } from "../../words/say";

  /** The blank border that a camera needs, in modules. */
  const QUIET = 4;

  /** A row of 0s and 1s for each line. */
  const { rows }: { rows: string[] } = $props();

  const size = $derived(rows.length + 2 * QUIET);
  const dark = $derived(
    rows
      .flatMap((row, y) =>
        [...row.matchAll(/1+/g)].map(({ index, 0: run }) => `M${index} ${y + 0.5}h${run.length}`),
      )
      .join(""),
  );
</script>

<svg viewBox="-{QUIET} -{QUIET} {size} {size}" role="img" aria-label={t("friends-qr")}>
  <path d={dark} />
</svg>

<style>
  /* Black on white in every theme, for the camera's sake. */
  svg {
    display: block;
    width: 100%;
    border-radius: 6px;
    background: #fff;
    stroke: #000;
    shape-rendering: crispEdges;
  }
</style>
