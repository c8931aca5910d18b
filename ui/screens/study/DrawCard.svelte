<!-- Shown while the board takes drawings in place of moves. -->
<script lang="ts">
  import type { Marks } from "../../backend/commands";
  import { isScreenKey } from "../../controls/keys";
  import { onBack } from "../../services/back";
  import { t } from "../../words/say";
  import { study } from "./state.svelte";

  const { marks, ondone }: { marks: Marks; ondone: () => void } = $props();

  $effect(() => onBack(() => ondone()));
</script>

<svelte:window onkeydown={(event) => event.key === "Escape" && isScreenKey(event) && ondone()} />

<section class="card" aria-label={t("study-draw")}>
  <p>
    {t("study-draw-advice")}
    <span class="muted">
      {t("study-draw-keys")}
    </span>
  </p>
  <div>
    <button
      type="button"
      class="button"
      disabled={marks.arrows.length + marks.squares.length === 0}
      onclick={() => study.edit("clear-marks")}
    >
      {t("study-clear-marks")}
    </button>
    <button type="button" class="button primary" onclick={ondone}>{t("common-done")}</button>
  </div>
</section>

<style>
  section {
    display: grid;
    align-content: start;
    gap: var(--space-2);
    min-height: 0;
    padding: var(--space-3);
    overflow: hidden auto;
  }

  span {
    display: block;
  }

  @media (pointer: coarse) {
    span {
      display: none;
    }
  }

  div {
    display: flex;
    gap: var(--space-2);
  }

  button {
    flex: 1;
  }
</style>
