<!-- Every opening, to search and to choose from. -->
<script lang="ts" module>
  type Shelf = "chosen" | "ballots" | "free";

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
  import { type Phrase, phrase, t } from "../../words/say";
  import Due from "./Due.svelte";
  import Row from "./Row.svelte";
  import { hardestFirst, matching } from "./words";

  interface Props {
    onopen: (opening: OpeningRef) => void;
    ontask: (request: TaskRequest, title: Phrase) => void;
    onback: () => void;
  }

  const { onopen, ontask, onback }: Props = $props();
  const browsing = remembered("openings", () => new Browsing());

  const shelves: { value: Shelf; label: string }[] = $derived([
    { value: "chosen", label: t("openings-mine") },
    { value: "ballots", label: t("openings-ballots") },
    { value: "free", label: t("openings-free") },
  ]);
  const otherShelves: { shelf: Shelf; heading: string }[] = $derived([
    { shelf: "free", heading: t("openings-found-free") },
    { shelf: "ballots", heading: t("openings-found-ballots") },
    { shelf: "chosen", heading: t("openings-found-mine") },
  ]);

  let view: OpeningsView | undefined = $state.raw();
  let failure: Phrase | undefined = $state.raw();

  const keyOf = ({ opening }: OpeningRow): string => `${opening.moves} ${opening.ownSide}`;

  function found(shelf: Shelf | undefined): OpeningRow[] {
    const rows = view && shelf ? view[shelf] : [];
    return matching(browsing.isHardestFirst ? hardestFirst(rows) : rows, browsing.query);
  }

  const rows = $derived(found(browsing.shelf));
  /** A player need not know which shelf an opening is on, so a search looks on them all. */
  const elsewhere = $derived.by(() => {
    const listed = new Set(rows.map(keyOf));
    return (browsing.query.trim() ? otherShelves : []).flatMap(({ shelf, heading }) => {
      const others = found(shelf).filter((row) => !listed.has(keyOf(row)));
      for (const row of others) listed.add(keyOf(row));
      return others.length > 0 ? [{ shelf, heading, rows: others }] : [];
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

<Page title={t("openings-title")} wide {onback}>
  {#if failure}
    <p class="problem" role="alert">{t("openings-not-listed", { cause: failure })}</p>
  {:else if view && browsing.shelf}
    <Due
      positions={view.positions}
      onpractise={() => ontask({ kind: "opening-position" }, phrase("openings-title"))}
    />
    <div class="tools">
      <div class="shelves">
        <Choice
          legend={t("openings-which")}
          bare
          options={shelves}
          value={browsing.shelf}
          onchange={(shelf) => (browsing.shelf = shelf)}
        />
      </div>
      <input
        class="text-field"
        type="search"
        aria-label={t("openings-search-spoken")}
        placeholder={t("openings-search")}
        autocomplete="off"
        spellcheck="false"
        bind:value={browsing.query}
      >
      <button
        type="button"
        class="button"
        aria-label={t("openings-hardest-spoken")}
        aria-pressed={browsing.isHardestFirst}
        onclick={() => (browsing.isHardestFirst = !browsing.isHardestFirst)}
      >
        <ArrowDownWideNarrow size={20} />{t("openings-hardest")}
      </button>
    </div>
    {#if rows.length > 0}
      {@render list(rows)}
    {:else if browsing.query.trim()}
      {#if elsewhere.length === 0}
        <p class="message muted">{t("openings-no-match")}</p>
      {/if}
    {:else}
      <p class="message muted">
        {t("openings-none-chosen")}
      </p>
    {/if}
    {#each elsewhere as { shelf, heading, rows } (shelf)}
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
