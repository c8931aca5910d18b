<!-- Offers to build larger tables, where an ending needs them. -->
<script lang="ts">
  import type { TableSet } from "../../backend/commands";
  import { tables } from "../../services/tables.svelte";

  const { set }: { set: TableSet } = $props();

  const { progress, failure } = $derived(tables);
  const needs = $derived(tables.status?.[set]);
</script>

{#if progress !== undefined}
  <label class="muted">
    Building the tables. You can play meanwhile.
    <progress value={progress}></progress>
  </label>
{:else if needs}
  {#if set === "seven"}
    <p class="muted">
      They need {needs.diskBytes / 1e6} MB of disk, and {needs.memoryBytes / 1e9} GB of memory for
      about {needs.minutes} minutes.
    </p>
  {/if}
  <button type="button" class="button" onclick={() => tables.build(set)}>
    {set === "six" ? "Build the six-piece tables" : "Build the seven-piece tables"}
  </button>
  {#if failure}
    <p class="problem" role="alert">The build stopped: {failure}.</p>
  {/if}
{/if}

<style>
  label {
    display: grid;
    gap: var(--space-1);
    width: 100%;
  }
</style>
