<script lang="ts">
  import { numeral } from "../../controls/words";
  import { games } from "./state.svelte";

  /** A column, rather than a row that scrolls sideways. */
  const { stacked }: { stacked: boolean } = $props();

  const choices = $derived([
    { id: null, name: "All games", games: games.total },
    ...(games.library?.collections ?? []),
  ]);

  function keepInSight(button: HTMLElement): void {
    button.parentElement?.scrollTo({ left: button.offsetLeft - 100 });
  }
</script>

<fieldset class={{ stacked }} aria-label="Collections">
  {#each choices as { id, name, games: count } (id)}
    {const isChosen = $derived(games.filter.collection === id)}
    <button
      type="button"
      class="button plain"
      aria-pressed={isChosen}
      onclick={() => games.narrow({ collection: id })}
      {@attach isChosen && keepInSight}
    >
      <span class="name">{name}</span>
      <span class="muted">{numeral(count)}</span>
    </button>
  {/each}
</fieldset>

<style>
  fieldset {
    position: relative;
    display: flex;
    overflow-x: auto;
  }

  .stacked {
    flex-direction: column;
    overflow: visible;
  }

  .button.plain {
    flex: none;
    justify-content: space-between;
    max-width: 100%;
    padding: 0 var(--space-3);
    outline-offset: -2px;
  }

  .button.plain[aria-pressed="true"] {
    background-color: var(--accent-wash);
    color: var(--accent);
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .muted {
    font-weight: 400;
  }

  [aria-pressed="true"] .muted {
    color: inherit;
  }
</style>
