<!-- Above the list: what it is filtered by, or what can be done with the selection. -->
<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import { t } from "../../words/say";
  import { chipsOf } from "./filter";
  import { games } from "./state.svelte";
  import Tick from "./Tick.svelte";

  interface Props {
    oneditcollection: () => void;
    /** The buttons for a selection. */
    children: Snippet;
  }

  const { oneditcollection, children }: Props = $props();

  const found = $derived(games.found ?? []);
  const selected = $derived(games.selected.size);
</script>

<div class={["head", { selecting: selected > 0 }]}>
  <Tick
    label={t("games-select-all")}
    checked={selected > 0}
    mixed={selected > 0 && selected < found.length}
    onclick={() => games.select(found, selected === 0)}
  />
  <p role="status" data-count>
    {selected > 0
      ? t("games-selected-count", { count: selected })
      : t("games-count", { count: found.length })}
    {#if games.showsDeleted && selected === 0}
      <span class="muted">· {t("games-kept-for", { count: found.length })}</span>
    {/if}
  </p>
  <div class="buttons">
    {#if selected > 0}
      {@render children()}
    {:else}
      {#each chipsOf(games.filter) as { label, without } (Object.keys(without)[0])}
        <button
          type="button"
          class="filter"
          aria-label={t("games-remove-filter", { filter: label })}
          onclick={() => games.narrow(without)}
        >
          <span class="chip"><span>{label}</span><X size={14} /></span>
        </button>
      {/each}
    {/if}
  </div>
  {#if games.collection && selected === 0}
    <button
      type="button"
      class="button plain edit"
      aria-label={t("games-edit-collection")}
      onclick={oneditcollection}
    >
      <Pencil size={18} />
    </button>
  {/if}
</div>

<style>
  .head {
    display: flex;
    align-items: center;
    padding-right: var(--space-2);
    border-bottom: 1px solid var(--line);
    font-size: var(--text-small);
  }

  p {
    margin-right: var(--space-3);
    font-weight: 600;
    white-space: nowrap;
  }

  p span {
    font-weight: 400;
    white-space: normal;
  }

  .buttons {
    display: flex;
    gap: var(--space-1);
    overflow-x: auto;
    scrollbar-width: none;
  }

  /* For web views that do not know `scrollbar-width`. */
  .buttons::-webkit-scrollbar {
    display: none;
  }

  .selecting,
  .selecting .buttons {
    flex-wrap: wrap;
  }

  .edit {
    flex: none;
    outline-offset: -2px;
  }

  .edit,
  .selecting .buttons {
    margin-left: auto;
  }

  .filter {
    flex: none;
    min-height: var(--touch);
    outline-offset: -2px;
  }

  .chip {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-3);
    border-radius: 1rem;
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
  }

  .chip span {
    max-width: 17rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
