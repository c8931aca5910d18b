<!-- Every opening, to search and to choose from. -->
<script lang="ts" module>
  type Shelf = "chosen" | "ballots" | "free";

  const SHELVES: { value: Shelf; label: string }[] = [
    { value: "chosen", label: "Mine" },
    { value: "ballots", label: "Ballots" },
    { value: "free", label: "Free play" },
  ];

  const OTHER_SHELVES: { shelf: Shelf; heading: string }[] = [
    { shelf: "free", heading: "In free play" },
    { shelf: "ballots", heading: "Among the ballots" },
    { shelf: "chosen", heading: "Among your own lines" },
  ];

  class Browsing {
    shelf: Shelf | undefined = $state();
    query = $state("");
    isHardestFirst = $state(false);
  }
</script>

<script lang="ts">
  import ArrowDownWideNarrow from "@lucide/svelte/icons/arrow-down-wide-narrow";
  import { onMount } from "svelte";
  import {
    commands,
    type OpeningRef,
    type OpeningRow,
    type OpeningsView,
    type TaskRequest,
  } from "../../backend/commands";
  import Choice from "../../controls/Choice.svelte";
  import Page from "../../controls/Page.svelte";
  import { explain } from "../../services/errors";
  import { remembered } from "../../services/memory";
  import Due from "./Due.svelte";
  import Row from "./Row.svelte";
  import { hardestFirst, matching } from "./words";

  interface Props {
    onopen: (opening: OpeningRef) => void;
    ontask: (request: TaskRequest, title: string) => void;
    onback: () => void;
  }

  const { onopen, ontask, onback }: Props = $props();
  const browsing = remembered("openings", () => new Browsing());

  let view: OpeningsView | undefined = $state.raw();
  let failure: string | undefined = $state();

  const keyOf = ({ opening }: OpeningRow): string => `${opening.moves} ${opening.ownSide}`;

  function found(shelf: Shelf | undefined): OpeningRow[] {
    const rows = view && shelf ? view[shelf] : [];
    return matching(browsing.isHardestFirst ? hardestFirst(rows) : rows, browsing.query);
  }

  const rows = $derived(found(browsing.shelf));
  /** A player need not know which shelf an opening is on, so a search looks on them all. */
  const elsewhere = $derived.by(() => {
    const listed = new Set(rows.map(keyOf));
    return (browsing.query.trim() ? OTHER_SHELVES : []).flatMap(({ shelf, heading }) => {
      const others = found(shelf).filter((row) => !listed.has(keyOf(row)));
      for (const row of others) listed.add(keyOf(row));
      return others.length > 0 ? [{ heading, rows: others }] : [];
    });
  });

  async function load(): Promise<void> {
    try {
      view = await commands.openings();
      browsing.shelf ??= view.chosen.length > 0 ? "chosen" : "ballots";
    } catch (error) {
      failure = explain(error);
    }
  }

  onMount(() => void load());
</script>

{#snippet list(rows: OpeningRow[])}
  <ul>
    {#each rows as row (keyOf(row))}
      <Row {row} onopen={() => onopen(row.opening)} onchanged={load} />
    {/each}
  </ul>
{/snippet}

<Page title="Openings" wide {onback}>
  {#if failure}
    <p class="problem" role="alert">The openings could not be listed: {failure}.</p>
  {:else if view && browsing.shelf}
    <Due
      positions={view.positions}
      onpractise={() => ontask({ kind: "opening-position" }, "Openings")}
    />
    <div class="tools">
      <div class="shelves">
        <Choice
          legend="Which openings"
          bare
          options={SHELVES}
          value={browsing.shelf}
          onchange={(shelf) => (browsing.shelf = shelf)}
        />
      </div>
      <input
        class="text-field"
        type="search"
        aria-label="Search by number, moves or name"
        placeholder="Number, moves or name"
        autocomplete="off"
        spellcheck="false"
        bind:value={browsing.query}
      >
      <button
        type="button"
        class="button"
        aria-label="Hardest first"
        aria-pressed={browsing.isHardestFirst}
        onclick={() => (browsing.isHardestFirst = !browsing.isHardestFirst)}
      >
        <ArrowDownWideNarrow size={20} />Hardest
      </button>
    </div>
    {#if rows.length > 0}
      {@render list(rows)}
    {:else if browsing.query.trim()}
      {#if elsewhere.length === 0}
        <p class="message muted">No opening matches.</p>
      {/if}
    {:else}
      <p class="message muted">
        Star the openings that you want to work on. To add a line of your own, play it out in Study
        and choose More, then Add to my openings.
      </p>
    {/if}
    {#each elsewhere as { heading, rows } (heading)}
      <h2>{heading}</h2>
      {@render list(rows)}
    {/each}
  {/if}
</Page>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    font-size: min(1rem, 6vw);
  }

  .shelves {
    flex: 1 1 20em;
  }

  input {
    flex: 2 1 11em;
    width: 0;
    background: var(--surface);
    appearance: none;
  }

  .button {
    padding-inline: var(--space-3);
  }

  [aria-pressed="true"] {
    border-color: var(--accent);
    background-color: var(--accent-wash);
  }

  h2 {
    padding-inline: var(--space-1);
    font-size: 1.0625rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr));
    gap: var(--space-2);
    padding: 0;
    list-style: none;
  }
</style>
