<!-- A screen that is a scrolling column under a title. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<div class="scroller">
  <div class="page">
    <h1>{title}</h1>
    {@render children()}
  </div>
</div>

<style>
  .scroller {
    position: relative;
    height: 100%;
    overflow-y: auto;
  }

  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    max-width: 44rem;
    margin: auto;
    padding: clamp(var(--space-4), 4cqmin, var(--space-6)) var(--space-3);
  }

  h1 {
    padding-left: var(--space-1);
    font-size: var(--text-title);
  }
</style>
