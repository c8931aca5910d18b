<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Trophy from "@lucide/svelte/icons/trophy";
  import Upload from "@lucide/svelte/icons/upload";
  import { MediaQuery } from "svelte/reactivity";
  import type { GameRef, LevelView } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import { remembered } from "../../services/memory";
  import Collections from "./Collections.svelte";
  import ExportSheet from "./ExportSheet.svelte";
  import GameList from "./GameList.svelte";
  import ImportSheet from "./ImportSheet.svelte";
  import ListFoot from "./ListFoot.svelte";
  import ListHead from "./ListHead.svelte";
  import NoGames from "./NoGames.svelte";
  import Record from "./Record.svelte";
  import ReportSheet from "./ReportSheet.svelte";
  import Search from "./Search.svelte";
  import { games } from "./state.svelte";
  import { transfer } from "./transfer.svelte";

  interface Props {
    /** Narrows the list to the games that reach a position. */
    fen?: string;
    levels: LevelView[];
    onopen: (game: GameRef) => void;
    onresume: (game: GameRef) => void;
    /** The game on the board may have been among them. */
    ondeleted: () => void;
    onlesson: (name: string) => void;
    onplay: () => void;
  }

  const { fen, levels, onopen, onresume, ondeleted, onlesson, onplay }: Props = $props();

  const hasSidebar = new MediaQuery("(min-width: 800px) and (min-aspect-ratio: 6/5)");
  const left = remembered("games", () => ({ bookmark: games.bookmark(fen), showsRecord: false }));

  let sheet: "import" | "export" | "record" | undefined = $state(
    left.showsRecord ? "record" : undefined,
  );
  const onclose = (): void => (sheet = undefined);

  void games.openAt(left.bookmark);

  $effect(() => {
    left.bookmark = games.bookmark();
    left.showsRecord = sheet === "record";
  });

  // An import can also be started by the menu, or by a dropped file.
  $effect(() => {
    if (transfer.isBusy) onclose();
  });

  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain");
    const isForField = event.target instanceof Element && event.target.matches(".text-field");
    if (!text || isForField || (sheet !== "import" && document.querySelector("dialog"))) return;
    sheet = undefined;
    void transfer.importText(text);
  }

  async function deleteSelected(): Promise<void> {
    await games.delete(games.selection);
    ondeleted();
  }
</script>

<svelte:document {onpaste} />

<div class={["screen", { beside: hasSidebar.current }]}>
  <div class="title">
    <h1>Games</h1>
    {#if !hasSidebar.current}
      <button
        type="button"
        class="button plain"
        aria-label="Your record"
        onclick={() => (sheet = "record")}
      >
        <Trophy size={20} />
      </button>
    {/if}
  </div>
  <div class="actions">
    <button
      type="button"
      class="button export"
      aria-label="Export"
      disabled={games.total === 0 || transfer.isBusy}
      onclick={() => (sheet = "export")}
    >
      <Upload size={20} /><span>Export</span>
    </button>
    <button
      type="button"
      class="button primary"
      disabled={transfer.isBusy}
      onclick={() => (sheet = "import")}
    >
      <Download size={20} />Import
    </button>
  </div>
  <div class="search"><Search /></div>
  <div class="side" data-scroll="collections">
    <Collections stacked={hasSidebar.current} />
    {#if hasSidebar.current}
      <section class="card" aria-labelledby="your-record">
        <h2 id="your-record">Your record</h2>
        <Record {levels} {onlesson} />
      </section>
    {/if}
  </div>
  <section class="list card" aria-label="List of games">
    {#if games.total > 0 && !games.failure}
      <ListHead onexport={() => (sheet = "export")} ondelete={deleteSelected} />
    {/if}
    {#if games.found?.length && !games.failure}
      <GameList found={games.found} {onopen} {onresume} ondelete={deleteSelected} />
    {:else}
      <NoGames {onplay} onimport={() => (sheet = "import")} />
    {/if}
    <ListFoot />
  </section>
</div>

{#if transfer.report}
  <ReportSheet views={transfer.report} onclose={() => (transfer.report = undefined)} />
{:else if sheet === "import"}
  <ImportSheet {onclose} />
{:else if sheet === "export"}
  <ExportSheet {onclose} />
{:else if sheet === "record"}
  <Sheet title="Your record" {onclose}><Record {levels} {onlesson} /></Sheet>
{/if}

<style>
  .screen {
    display: grid;
    grid-template:
      "title actions" auto
      "search search" auto
      "side side" auto
      "list list" minmax(0, 1fr) / minmax(0, 1fr) auto;
    gap: var(--space-2);
    max-width: 76rem;
    height: 100%;
    margin: auto;
    padding: clamp(var(--space-2), 3cqmin, var(--space-6));
  }

  .beside {
    grid-template:
      "title search actions" auto
      "side list list" minmax(0, 1fr) / clamp(200px, 24cqw, 18rem) minmax(0, 1fr) auto;
    gap: clamp(var(--space-2), 2cqmin, var(--space-4));
  }

  .title,
  .actions {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }

  .title {
    grid-area: title;
  }

  h1 {
    padding-left: var(--space-1);
    font-size: min(var(--text-title), 8cqw);
  }

  .actions {
    grid-area: actions;
    font-size: min(1rem, 4.5cqw);
  }

  .search {
    grid-area: search;
    align-self: center;
  }

  .side {
    display: grid;
    grid-area: side;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-4);
  }

  .beside .side {
    overflow-y: auto;
  }

  .side section {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4) var(--space-4);
  }

  h2 {
    font-size: inherit;
  }

  .list {
    display: flex;
    flex-direction: column;
    grid-area: list;
    overflow: hidden;
    container-type: inline-size;
  }

  @container (max-width: 54rem) {
    .export {
      padding: 0;
    }

    .export span {
      display: none;
    }
  }
</style>
