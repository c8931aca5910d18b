<!-- What the club's tables have in common. Each lays out its own cells. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { children }: { children: Snippet } = $props();
</script>

<table>
  {@render children()}
</table>

<style>
  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  table :global(thead th) {
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 600;
  }

  table :global(tbody tr) {
    border-top: 1px solid var(--line);
  }
</style>
