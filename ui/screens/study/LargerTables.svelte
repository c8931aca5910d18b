<!-- Offers the endgame tables that would settle the position, where this device can build them. -->
<script lang="ts">
  import type { TableSet } from "../../backend/commands";
  import { tables } from "../../services/tables.svelte";
  import { t } from "../../words/say";
  import { inBytes } from "../shared/sizes";

  const { set }: { set: TableSet } = $props();

  void tables.refresh();

  const { progress, failure } = $derived(tables);
  const needs = $derived(tables.status?.[set]);
</script>

{#if needs}
  <div class="offer">
    {#if progress !== undefined}
      <label>
        {t("study-tables-building")}
        <progress value={progress}></progress>
      </label>
      <button type="button" class="button" onclick={() => tables.pause()}>
        {t("study-tables-pause")}
      </button>
    {:else}
      <p>
        {#if set === "six"}
          {t("study-tables-six", { disk: inBytes(needs.diskBytes) })}
        {:else}
          {t("study-tables-seven", {
            minutes: needs.minutes,
            disk: inBytes(needs.diskBytes),
            memory: inBytes(needs.memoryBytes),
          })}
        {/if}
        {#if failure}
          <span class="problem" role="alert">{t("study-tables-failed", { cause: failure })}</span>
        {/if}
      </p>
      <button
        type="button"
        class="button"
        aria-label={t("study-tables-build-spoken")}
        onclick={() => tables.build(set)}
      >
        {t("study-tables-build")}
      </button>
    {/if}
  </div>
{/if}

<style>
  .offer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    padding: var(--space-1) var(--space-3);
    background: var(--accent-wash);
    font-size: var(--text-small);
    line-height: 1.2;
  }

  p,
  label {
    flex: 1 1 11rem;
  }

  .button {
    min-height: var(--row);
    padding-inline: var(--space-3);
  }
</style>
