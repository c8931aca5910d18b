<script lang="ts">
  import type { Side } from "../../backend/commands";
  import { percent } from "../../words/formats";
  import { t } from "../../words/say";

  const { redShare, bottom }: { redShare: number; bottom: Side } = $props();
</script>

<div
  class={["bar", bottom]}
  role="img"
  aria-label={t("study-chances", { percent: percent(redShare) })}
  style:--share={redShare}
></div>

<style>
  .bar {
    position: absolute;
    inset: 100% 0 auto;
    height: 5px;
    overflow: hidden;
    background: var(--white-face);
    box-shadow: 0 0 0 1px var(--muted);
  }

  .bar::before {
    content: "";
    position: absolute;
    inset: 0;
    background: var(--red-face);
    transform: scaleX(var(--share));
    transform-origin: left;
    transition: transform calc(var(--quick) * 2);
  }

  @media (min-aspect-ratio: 6 / 5) {
    .bar {
      inset: 2.2% calc(100% + var(--margin) / 4) 2.2% auto;
      width: calc(var(--margin) / 3);
      height: auto;
      border-radius: 6px;
    }

    .bar::before {
      transform: scaleY(var(--share));
      transform-origin: bottom;
    }

    .white::before {
      transform-origin: top;
    }
  }
</style>
