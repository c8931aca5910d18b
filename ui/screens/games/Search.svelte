<script lang="ts">
  import SearchIcon from "@lucide/svelte/icons/search";
  import Sliders from "@lucide/svelte/icons/sliders-horizontal";
  import { t } from "../../words/say";
  import FilterSheet from "./FilterSheet.svelte";
  import { games } from "./state.svelte";

  let isFiltering = $state(false);
</script>

<div class="search">
  <div class="field">
    <SearchIcon size={18} />
    <input
      class="text-field"
      type="search"
      aria-label={t("games-search-spoken")}
      placeholder={t("games-search")}
      autocomplete="off"
      spellcheck="false"
      value={games.filter.words}
      oninput={({ currentTarget }) => games.narrow({ words: currentTarget.value })}
    >
  </div>
  <button type="button" class="button" onclick={() => (isFiltering = true)}>
    <Sliders size={20} />{t("games-filter")}
  </button>
</div>

{#if isFiltering}
  <FilterSheet onclose={() => (isFiltering = false)} />
{/if}

<style>
  .search {
    display: flex;
    gap: var(--space-2);
  }

  .field {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
  }

  .field :global(.lucide) {
    position: absolute;
    left: var(--space-3);
    color: var(--muted);
    pointer-events: none;
  }

  input {
    padding-left: 38px;
    background: var(--surface);
    appearance: none;
  }

  input::-webkit-search-cancel-button {
    display: none;
  }
</style>
