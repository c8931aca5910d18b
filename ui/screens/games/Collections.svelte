<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { numeral } from "../../words/formats";
  import { phrase, say, t } from "../../words/say";
  import { listsOf } from "../shared/game-lists";
  import { games } from "./state.svelte";

  interface Props {
    /** A column, rather than a row that scrolls sideways. */
    stacked: boolean;
    onnew: () => void;
  }

  const { stacked, onnew }: Props = $props();

  const choices = $derived([
    { id: null, name: phrase("rows-all-games"), games: games.total },
    ...(games.library ? listsOf(games.library) : []),
  ]);

  function keepInSight(button: HTMLElement): void {
    const row = button.parentElement;
    row?.scrollTo({ left: button.offsetLeft - (row.clientWidth - button.offsetWidth) / 2 });
  }
</script>

<fieldset class={{ stacked }} aria-label={t("games-collections")}>
  {#each choices as { id, name, games: count } (id)}
    {const isChosen = $derived(games.filter.collection === id)}
    <button
      type="button"
      class="button plain"
      aria-pressed={isChosen}
      onclick={() => games.narrow({ collection: id })}
      {@attach isChosen && keepInSight}
    >
      <span class={["name", { given: typeof name === "string" }]}>{say(name)}</span>
      <span class="muted">{numeral(count)}</span>
    </button>
  {/each}
  <!-- Until there is one besides My games, the first is made by moving games to it. -->
  {#if (games.library?.collections.length ?? 0) > 1}
    <button type="button" class="button plain new muted" onclick={onnew}>
      <Plus size={18} />{t("games-new-collection")}
    </button>
  {/if}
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

  .button.plain.new {
    justify-content: start;
    text-align: left;
  }

  fieldset:not(.stacked) .new {
    max-width: none;
    white-space: nowrap;
  }

  .name {
    text-align: left;
  }

  /* In a column our own words wrap, but a name that the player gave may be of any length. */
  fieldset:not(.stacked) .name,
  .given {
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
