<script lang="ts">
  import Handshake from "@lucide/svelte/icons/handshake";
  import X from "@lucide/svelte/icons/x";
  import { onMount } from "svelte";
  import type { Ending } from "../../backend/commands";
  import Piece from "../../board/Piece.svelte";
  import { notices } from "../../services/notices.svelte";
  import { playSound } from "../../services/sound";
  import Interlude from "./Interlude.svelte";
  import type { PlayState } from "./state.svelte";
  import { headline, ratingNews, why } from "./words";

  interface Props {
    play: PlayState;
    ending: Ending;
    onreview: () => void;
  }

  const { play, ending, onreview }: Props = $props();

  const { setup, rating, ballot, computer } = $derived(play.game);
  const { nextLevel } = $derived(rating);
  const details = $derived(`${why(ending)} ${ratingNews(play) ?? ""}`);

  onMount(() => {
    if (!play.claimResult()) return;
    notices.announce(`${headline(play, ending)}. ${details}`);
    const lost = ending.winner === computer?.side;
    playSound(ending.winner === null ? "draw" : lost ? "loss" : "win");
  });
</script>

<Interlude label="Result">
  <div class="verdict">
    <span class="emblem">
      {#if ending.winner}
        <Piece piece="{ending.winner}-king" />
      {:else}
        <Handshake size={32} />
      {/if}
    </span>
    <div class="words">
      <h2>{headline(play, ending)}</h2>
      <p class="muted">{details}</p>
    </div>
    <button
      type="button"
      class="button plain"
      aria-label="Close the result"
      onclick={() => (play.resultDismissed = true)}
    >
      <X size={20} />
    </button>
  </div>
  {#snippet buttons()}
    <button type="button" class="button" disabled={play.livePly === 0} onclick={onreview}>
      Review
    </button>
    <button
      type="button"
      class={["button", { primary: !nextLevel }]}
      onclick={() => play.rematch()}
    >
      {ballot === null ? "Rematch" : "Return game"}
    </button>
    {#if nextLevel}
      <button
        type="button"
        class="button primary"
        onclick={() => play.newGame({ ...setup, level: nextLevel }, null)}
      >
        Try level {nextLevel}
      </button>
    {/if}
  {/snippet}
</Interlude>

<style>
  .verdict {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .emblem {
    display: grid;
    flex: none;
    place-items: center;
    width: clamp(36px, 6vh, 52px);
    color: var(--accent);
  }

  .words {
    flex: 1;
  }

  h2 {
    font-size: min(var(--text-title), 5.6vw, 5.6vh);
  }

  p {
    font-size: min(var(--text-small), 3.9vw);
  }

  .plain {
    align-self: start;
    margin: calc(-1 * var(--space-2));
    color: var(--muted);
  }
</style>
