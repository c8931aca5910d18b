<!-- In place of the list: it is loading, it failed, or it is empty. -->
<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import Piece from "../../board/Piece.svelte";
  import { t } from "../../words/say";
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
      <h2>{t("games-not-listed")}</h2>
      <p class="problem">{t("games-cause", { cause: games.failure })}</p>
      <button type="button" class="button" onclick={() => games.refresh(NO_FILTER)}>
        {t("common-try-again")}
      </button>
    </div>
  {:else if !games.found}
    <div class="message loading" role="status"><p class="muted">{t("games-loading")}</p></div>
  {:else}
    <div class="message">
      <div class="pieces"><Piece piece="red-man" /><Piece piece="white-king" /></div>
      {#if isNarrowed && (games.total > 0 || games.showsDeleted)}
        <h2>{t("games-no-match")}</h2>
        <p class="muted">{t("games-no-match-advice")}</p>
        <button
          type="button"
          class="button"
          onclick={() => games.narrow({ ...NO_FILTER, collection })}
        >
          {t("games-clear-search")}
        </button>
      {:else if games.collection}
        <h2>{t("games-empty-collection")}</h2>
        <p class="muted">{t("games-empty-collection-advice")}</p>
      {:else}
        <h2>{t("games-none")}</h2>
        <p class="muted">
          {t("games-none-advice")}
        </p>
        <div class="buttons">
          <button type="button" class="button" onclick={onplay}>{t("games-play")}</button>
          <button type="button" class="button" disabled={transfer.isBusy} onclick={onimport}>
            {t("games-import-games")}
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
