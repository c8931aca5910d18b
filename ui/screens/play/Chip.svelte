<!-- A quiet way from Play to something that is waiting. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { label, onclick, children }: { label: string; onclick: () => void; children: Snippet } =
    $props();
</script>

<button type="button" aria-label={label} {onclick}><span>{@render children()}</span></button>

<style>
  button {
    flex: none;
    /* A finger's size, even where the strip is lower. */
    min-width: var(--touch);
    min-height: var(--touch);
    margin-bottom: calc(min(var(--height), var(--touch)) - var(--touch));
    border-radius: var(--radius);
    outline-offset: -2px;
  }

  span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    padding: 5px 10px;
    border: 1px solid var(--line);
    border-radius: 1em;
    background: var(--surface);
    color: var(--muted);
    font-size: min(var(--text-small), max(14px, 2vh));
    font-weight: 600;
    line-height: 1.15;
    white-space: nowrap;
  }

  @media (hover: hover) {
    button:hover span {
      color: var(--accent);
    }
  }
</style>
