<!-- A card that interrupts play without covering the board: some words above a row of buttons. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import { scrollsByKeyboard } from "../../controls/scroll";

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
  <div class="words" {@attach scrollsByKeyboard}>{@render children()}</div>
  <div class="buttons button-row">{@render buttons()}</div>
</section>

<style>
  section {
    --card-gap: 6px;
    --card-padding: 10px;
    position: relative;
    display: grid;
    grid-template: minmax(0, auto) auto / minmax(0, 1fr);
    min-height: 0;
    container-type: inline-size;
    border-color: var(--accent);
    box-shadow: var(--shadow-low);
    line-height: 1.15;
    animation: appear calc(var(--quick) * 2) ease-out;
  }

  /* They scroll only when the board and the strips have given all that they can. */
  .words {
    display: grid;
    grid-auto-rows: max-content;
    gap: var(--card-gap);
    padding: var(--card-padding) var(--card-padding) 0;
    overflow: hidden auto;
    border-radius: var(--radius-large) var(--radius-large) 0 0;
    outline-offset: -2px;
  }

  .buttons {
    padding: var(--card-gap) var(--card-padding) var(--card-padding);
    font-size: min(1rem, 4.8cqw);
  }

  .buttons > :global(.button) {
    padding: 0 var(--space-2);
  }

  @media (min-width: 600px) and (min-height: 560px) {
    section {
      --card-gap: var(--space-3);
      --card-padding: var(--space-3);
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
