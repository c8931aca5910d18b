<!-- A line of Settings: a title and a few words, with its buttons beside them or below. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, children, buttons }: { title: string; children: Snippet; buttons: Snippet } =
    $props();
</script>

<div class="row">
  <div class="words">
    <h2>{title}</h2>
    <p class="muted" aria-live="polite">{@render children()}</p>
  </div>
  <div class="buttons">{@render buttons()}</div>
</div>

<style>
  .row,
  .buttons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }

  .words {
    flex: 1 1 12rem;
    margin-right: var(--space-2);
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: inherit;
    font-weight: 600;
  }
</style>
