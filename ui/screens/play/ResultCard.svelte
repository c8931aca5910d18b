<script lang="ts">
  import Handshake from "@lucide/svelte/icons/handshake";
  import X from "@lucide/svelte/icons/x";
  import { onMount } from "svelte";
  import type { EndingView } from "../../backend/types";
  import Piece from "../../board/Piece.svelte";
  import { notices } from "../../shell/notices.svelte";
  import { playSound } from "../../shell/sound";
  import type { PlayState } from "./state.svelte";
  import { headline, why } from "./words";

  /** A tap meant for the board must not start a rematch. */
  const DEAF_MS = 500;

  const { play, ending }: { play: PlayState; ending: EndingView } = $props();

  let listening = $state(false);

  onMount(() => {
    const timer = setTimeout(() => (listening = true), DEAF_MS);
    if (play.claimResult()) {
      notices.announce(`${headline(play, ending)}. ${why(ending)}`);
      const lost = ending.winner === play.game.computer?.side;
      playSound(ending.winner === null ? "draw" : lost ? "loss" : "win");
    }
    return () => clearTimeout(timer);
  });
</script>

<section class="card" aria-label="Result">
  <span class="emblem">
    {#if ending.winner}
      <Piece piece="{ending.winner}-king" />
    {:else}
      <Handshake size={32} />
    {/if}
  </span>
  <div class="words">
    <h2>{headline(play, ending)}</h2>
    <p class="muted">{why(ending)}</p>
  </div>
  <button
    type="button"
    class="button primary"
    aria-disabled={!listening}
    onclick={() => listening && play.rematch()}
  >
    {play.game.ballot === null ? "Rematch" : "Return game"}
  </button>
  <button
    type="button"
    class="button plain"
    aria-label="Close the result"
    aria-disabled={!listening}
    onclick={() => (play.resultDismissed = listening)}
  >
    <X size={20} />
  </button>
</section>

<style>
  section {
    display: grid;
    grid-template: "words rematch close" / 1fr auto auto;
    align-items: center;
    gap: var(--space-1);
    min-height: 80px;
    margin-bottom: var(--space-1);
    padding: var(--space-1) 0 var(--space-1) var(--space-4);
    border-color: var(--accent);
    box-shadow: var(--shadow-low);
    animation: appear calc(var(--quick) * 2) ease-out;
  }

  .emblem {
    display: none;
    grid-area: emblem;
    place-items: center;
    width: 52px;
    color: var(--accent);
  }

  .words {
    grid-area: words;
    line-height: 1.15;
  }

  h2 {
    font-size: min(var(--text-large), 6vw);
  }

  p {
    font-size: min(var(--text-small), 4.2vw);
  }

  .primary {
    grid-area: rematch;
    font-size: min(1rem, 4.6vw);
  }

  .plain {
    grid-area: close;
    color: var(--muted);
  }

  @media (min-aspect-ratio: 6 / 5) and (min-height: 560px) {
    section {
      grid-template: "emblem words close" "rematch rematch rematch" / auto 1fr auto;
      gap: var(--space-3);
      margin: 0;
      padding: var(--space-4);
    }

    .emblem {
      display: grid;
    }

    h2 {
      font-size: var(--text-title);
    }

    .plain {
      align-self: start;
      margin: calc(-1 * var(--space-3));
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
      transform: translateY(var(--space-2));
    }
  }
</style>
