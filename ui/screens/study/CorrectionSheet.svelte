<!-- Asks whether a change to the main line corrects a game's record, or is analysis of it. -->
<script lang="ts">
  import type { Lost } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import { t } from "../../words/say";
  import { atStake } from "./sheet-words";
  import { study } from "./state.svelte";

  const { lost }: { lost: Lost } = $props();

  const keepAsAnalysis = (): void => study.edit("keep-as-analysis");
</script>

<Sheet title={t("study-correction")} onclose={keepAsAnalysis}>
  <p>
    {t("study-correction-about")}
    <strong>{atStake(lost)}</strong>
  </p>
  <p class="muted">{t("study-correction-analysis-about")}</p>
  {#snippet footer()}
    <button type="button" class="button" onclick={keepAsAnalysis}>
      {t("study-correction-analysis")}
    </button>
    <button type="button" class="button primary" onclick={() => study.edit("correct")}>
      {t("study-correction-correct")}
    </button>
  {/snippet}
</Sheet>

<style>
  strong {
    display: block;
    padding-top: var(--space-2);
  }

  .button {
    padding-inline: var(--space-1);
  }
</style>
