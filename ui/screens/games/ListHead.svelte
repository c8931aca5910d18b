<!-- Above the list: what it is filtered by, or what can be done with the selection. -->
<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash";
  import Upload from "@lucide/svelte/icons/upload";
  import X from "@lucide/svelte/icons/x";
  import { counted, numeral } from "../../controls/words";
  import { chipsOf } from "./filter";
  import { games } from "./state.svelte";
  import Tick from "./Tick.svelte";
  import { transfer } from "./transfer.svelte";

  const { onexport, ondelete }: { onexport: () => void; ondelete: () => void } = $props();

  const found = $derived(games.found ?? []);
  const selected = $derived(games.selected.size);
</script>

<div class={["head", { selecting: selected > 0 }]}>
  <Tick
    label="Select all"
    checked={selected > 0}
    mixed={selected > 0 && selected < found.length}
    onclick={() => games.select(found, selected === 0)}
  />
  <p role="status" data-count>
    {selected > 0 ? `${numeral(selected)} selected` : counted(found.length, "game")}
  </p>
  <div class="buttons">
    {#if selected > 0}
      <button
        type="button"
        class="button plain"
        aria-label="Export selected"
        disabled={transfer.isBusy}
        onclick={onexport}
      >
        <Upload size={18} /><span class="word">Export</span>
      </button>
      <button
        type="button"
        class="button plain"
        aria-label="Delete"
        disabled={transfer.isBusy}
        onclick={ondelete}
      >
        <Trash size={18} /><span class="word">Delete</span>
      </button>
    {:else}
      {#each chipsOf(games.filter) as { label, without } (Object.keys(without)[0])}
        <button
          type="button"
          class="filter"
          aria-label="Remove filter: {label}"
          onclick={() => games.narrow(without)}
        >
          <span class="chip"><span>{label}</span><X size={14} /></span>
        </button>
      {/each}
    {/if}
  </div>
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

  .buttons {
    display: flex;
    gap: var(--space-1);
    overflow-x: auto;
    scrollbar-width: none;
  }

  .selecting .buttons {
    margin-left: auto;
  }

  .buttons button {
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
    max-width: 12rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @container (max-width: 21rem) {
    .word {
      display: none;
    }
  }
</style>
