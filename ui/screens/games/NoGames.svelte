<!-- In place of the list: it is loading, it failed, or it is empty. -->
<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import Piece from "../../board/Piece.svelte";
  import { chipsOf, NO_FILTER } from "./filter";
  import { games } from "./state.svelte";
  import { transfer } from "./transfer.svelte";

  const { onplay, onimport }: { onplay: () => void; onimport: () => void } = $props();

  const { collection, words } = $derived(games.filter);
  const isNarrowed = $derived(words !== "" || chipsOf(games.filter).length > 0);
</script>

<div class="scroller">
  {#if games.failure}
    <div class="message" role="alert">
      <span class="warning"><TriangleAlert size={36} /></span>
      <h2>Your games could not be listed</h2>
      <p class="problem">The cause: {games.failure}.</p>
      <button type="button" class="button" onclick={() => games.refresh(NO_FILTER)}>
        Try again
      </button>
    </div>
  {:else if !games.found}
    <div class="message loading" role="status"><p class="muted">Opening your games…</p></div>
  {:else}
    <div class="message">
      <div class="pieces"><Piece piece="red-man" /><Piece piece="white-king" /></div>
      {#if isNarrowed && (games.total > 0 || games.showsDeleted)}
        <h2>No game matches</h2>
        <p class="muted">Try fewer words, or take off a filter.</p>
        <button
          type="button"
          class="button"
          onclick={() => games.narrow({ ...NO_FILTER, collection })}
        >
          Clear the search
        </button>
      {:else if games.collection}
        <h2>This collection is empty</h2>
        <p class="muted">Select games in any list, then choose More to move them here.</p>
      {:else}
        <h2>No games yet</h2>
        <p class="muted">
          Every game that you play is kept here. You can also import a PDN file, or paste moves from
          a book.
        </p>
        <div class="buttons">
          <button type="button" class="button" onclick={onplay}>Play a game</button>
          <button type="button" class="button" disabled={transfer.isBusy} onclick={onimport}>
            Import games
          </button>
        </div>
      {/if}
    </div>
  {/if}
</div>

<style>
  .scroller {
    display: flex;
    flex: 1;
    overflow-y: auto;
  }

  /* A quick load shows nothing, rather than a flash. */
  .loading {
    animation: wait 300ms step-end;
  }

  .warning {
    color: var(--danger);
  }

  .pieces {
    display: grid;
    grid-template-columns: 64px 64px;
  }

  h2 {
    font-size: var(--text-large);
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
  }

  @keyframes wait {
    from {
      opacity: 0;
    }
  }
</style>
