<!-- Asks whether a change to the main line corrects a game's record, or is analysis of it. -->
<script lang="ts">
  import type { Lost } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import { atStake } from "./sheet-words";
  import { study } from "./state.svelte";

  const { lost }: { lost: Lost } = $props();

  const keepAsAnalysis = (): void => study.edit("keep-as-analysis");
</script>

<Sheet title="Is this what was played?" onclose={keepAsAnalysis}>
  <p>
    You have changed the main line. If that corrects the score sheet, the game keeps:
    <strong>{atStake(lost)}</strong>
  </p>
  <p class="muted">Analysis has no result, and does not count as a game of yours.</p>
  {#snippet footer()}
    <button type="button" class="button" onclick={keepAsAnalysis}>It is analysis</button>
    <button type="button" class="button primary" onclick={() => study.edit("correct")}>
      Correct the game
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
