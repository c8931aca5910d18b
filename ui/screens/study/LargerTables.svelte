<!-- Offers the endgame tables that would settle the position, where this device can build them. -->
<script lang="ts">
  import type { TableSet } from "../../backend/commands";
  import { inBytes } from "../../controls/words";
  import { tables } from "../../services/tables.svelte";

  const { set }: { set: TableSet } = $props();

  void tables.refresh();

  const { progress, failure } = $derived(tables);
  const needs = $derived(tables.status?.[set]);
</script>

{#if needs}
  <div class="offer">
    {#if progress !== undefined}
      <label>
        Building the tables. You can carry on meanwhile.
        <progress value={progress}></progress>
      </label>
      <button type="button" class="button" onclick={() => tables.pause()}>Pause</button>
    {:else}
      <p>
        {#if set === "six"}
          The six-piece tables would settle this. They take some minutes and
          {inBytes(needs.diskBytes)}.
        {:else}
          The seven-piece tables would settle this. They take about {needs.minutes} minutes,
          {inBytes(needs.diskBytes)} of disk and {inBytes(needs.memoryBytes)} of memory.
        {/if}
        {#if failure}
          <span class="problem" role="alert">The build stopped: {failure}.</span>
        {/if}
      </p>
      <button
        type="button"
        class="button"
        aria-label="Build the tables"
        onclick={() => tables.build(set)}
      >
        Build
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
