<!-- Offers to build larger tables, where an ending needs them. -->
<script lang="ts">
  import type { TableSet } from "../../backend/commands";
  import { tables } from "../../services/tables.svelte";
  import { t } from "../../words/say";
  import { inBytes } from "../shared/sizes";

  const { set }: { set: TableSet } = $props();

  const { progress, failure } = $derived(tables);
  const needs = $derived(tables.status?.[set]);
</script>

{#if progress !== undefined}
  <label class="muted">
    {t("practice-building")}
    <progress value={progress}></progress>
  </label>
{:else if needs}
  {#if set === "seven"}
    <p class="muted">
      {t("practice-seven-cost", {
        disk: inBytes(needs.diskBytes),
        memory: inBytes(needs.memoryBytes),
        minutes: needs.minutes,
      })}
    </p>
  {/if}
  <button type="button" class="button" onclick={() => tables.build(set)}>
    {set === "six" ? t("practice-build-six") : t("practice-build-seven")}
  </button>
  {#if failure}
    <p class="problem" role="alert">{t("practice-build-stopped", { cause: failure })}</p>
  {/if}
{/if}

<style>
  label {
    display: grid;
    gap: var(--space-1);
    width: 100%;
  }
</style>
