<!-- A card that interrupts play without covering the board: some words above a row of buttons. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";

  /** A tap meant for the board must not press a button that has just appeared. */
  const DEAF_MS = 500;

  const { label, children, buttons }: { label: string; children: Snippet; buttons: Snippet } =
    $props();

  let listening = $state(false);

  onMount(() => {
    const timer = setTimeout(() => (listening = true), DEAF_MS);
    return () => clearTimeout(timer);
  });
</script>

<section class="card" aria-label={label} inert={!listening}>
  {@render children()}
  <div class="buttons">{@render buttons()}</div>
</section>

<style>
  section {
    position: relative;
    display: grid;
    gap: clamp(var(--space-1), 3vh - 14px, var(--space-3));
    margin-bottom: var(--space-1);
    padding: clamp(var(--space-2), 3vh - 12px, var(--space-4));
    border-color: var(--accent);
    box-shadow: var(--shadow-low);
    line-height: 1.2;
    animation: appear calc(var(--quick) * 2) ease-out;
  }

  .buttons {
    display: flex;
    gap: var(--space-2);
    font-size: min(1rem, 4.6vw);
  }

  .buttons > :global(.button) {
    flex: 1 1 auto;
    padding: 0 var(--space-2);
    white-space: nowrap;
  }

  @keyframes appear {
    from {
      opacity: 0;
      transform: translateY(var(--space-2));
    }
  }
</style>
