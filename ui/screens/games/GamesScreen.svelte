<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Trophy from "@lucide/svelte/icons/trophy";
  import Upload from "@lucide/svelte/icons/upload";
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { GameRef } from "../../backend/types";
  import Sheet from "../../controls/Sheet.svelte";
  import { navigation } from "../../shell/navigation.svelte";
  import { notices } from "../../shell/notices.svelte";
  import type { PlayState } from "../play/state.svelte";
  import Collections from "./Collections.svelte";
  import ExportSheet from "./ExportSheet.svelte";
  import { NO_FILTER } from "./filter";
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

  const { play }: { play: PlayState } = $props();

  const hasSidebar = new MediaQuery("(min-width: 800px) and (min-aspect-ratio: 6/5)");
  let sheet: "import" | "export" | "record" | undefined = $state();
  const onclose = (): void => (sheet = undefined);

  const fen = navigation.gamesPosition;
  navigation.gamesPosition = undefined;
  void games.refresh(fen ? { ...NO_FILTER, fen } : undefined);

  $effect(() => {
    const files = navigation.filesToImport;
    if (!files || transfer.isBusy) return;
    navigation.filesToImport = undefined;
    sheet = undefined;
    untrack(() => (files === "waiting" ? transfer.importWaitingFiles() : transfer.chooseFiles()));
  });

  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain");
    const isForField = event.target instanceof Element && event.target.matches(".text-field");
    if (!text || isForField || (sheet !== "import" && document.querySelector("dialog"))) return;
    sheet = undefined;
    void transfer.importText(text);
  }

  function resume(game: GameRef): void {
    play.resume(game).then(() => (navigation.place = "play"), notices.report);
  }

  /** The game on the board may be among them. */
  function deleteSelected(): void {
    games.delete(games.selection).then(() => play.retry(), notices.report);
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
  <div class="side">
    <Collections stacked={hasSidebar.current} />
    {#if hasSidebar.current}
      <section class="card" aria-labelledby="your-record">
        <h2 id="your-record">Your record</h2>
        <Record levels={play.levels} />
      </section>
    {/if}
  </div>
  <section class="list card" aria-label="List of games">
    {#if games.total > 0 && !games.failure}
      <ListHead onexport={() => (sheet = "export")} ondelete={deleteSelected} />
    {/if}
    {#if games.found?.length && !games.failure}
      <GameList found={games.found} onresume={resume} ondelete={deleteSelected} />
    {:else}
      <NoGames onimport={() => (sheet = "import")} />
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
  <Sheet title="Your record" {onclose}><Record levels={play.levels} /></Sheet>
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
