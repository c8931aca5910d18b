<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import PenLine from "@lucide/svelte/icons/pen-line";
  import Upload from "@lucide/svelte/icons/upload";
  import { onDestroy } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { commands, type DetailsView, type GameRef } from "../../backend/commands";
  import type { Action } from "../../controls/action";
  import Confirm from "../../controls/Confirm.svelte";
  import MenuSheet from "../../controls/MenuSheet.svelte";
  import { remembered } from "../../services/memory";
  import { t } from "../../words/say";
  import type { Among } from "../shared/among";
  import { isToBePosed } from "../shared/posing";
  import CollectionSheet from "./CollectionSheet.svelte";
  import Collections from "./Collections.svelte";
  import DetailsSheet from "./DetailsSheet.svelte";
  import ExportSheet from "./ExportSheet.svelte";
  import GameList from "./GameList.svelte";
  import ImportSheet from "./ImportSheet.svelte";
  import ListFoot from "./ListFoot.svelte";
  import ListHead from "./ListHead.svelte";
  import MoveSheet from "./MoveSheet.svelte";
  import NoGames from "./NoGames.svelte";
  import ReportSheet from "./ReportSheet.svelte";
  import Search from "./Search.svelte";
  import SelectionActions from "./SelectionActions.svelte";
  import { games } from "./state.svelte";
  import { transfer } from "./transfer.svelte";
  import UnsureSheet from "./UnsureSheet.svelte";

  interface Props {
    /** Narrows the list to the games that reach a position. */
    fen?: string;
    /** Narrows it further. */
    among?: Among;
    onreview: (games: GameRef[]) => void;
    /** With the list that it is in, and the position that the list is narrowed to. */
    onopen: (game: GameRef, list: GameRef[], fen?: string) => void;
    /** For an imported problem, whose answer Study would show. */
    onsolve: (game: GameRef) => void;
    onguess: (game: GameRef) => void;
    /** Opens a score sheet: a text to mend, or an empty one. */
    onsheet: (text: string) => void;
    onresume: (game: GameRef) => void;
    /** The game on the board may have been among them. */
    ondeleted: () => void;
    onplay: () => void;
  }

  const {
    fen,
    among,
    onreview,
    onopen,
    onsolve,
    onguess,
    onsheet,
    onresume,
    ondeleted,
    onplay,
  }: Props = $props();

  const hasSidebar = new MediaQuery("(min-width: 800px) and (min-aspect-ratio: 6/5)");
  const left = remembered("games", () => ({ bookmark: games.bookmark(fen, among) }));

  type OpenSheet =
    | "import"
    | "export"
    | "move"
    | "erase"
    | "new-collection"
    | "move-to-new-collection"
    | "edit-collection"
    | { actions: Action[] }
    | { game: GameRef; view: DetailsView };

  let sheet: OpenSheet | undefined = $state.raw();
  const onclose = (): void => (sheet = undefined);

  void games.openAt(left.bookmark);

  $effect(() => {
    left.bookmark = games.bookmark();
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
    void transfer.importText(text, openSheet);
  }

  // An import carries on when the player leaves, and must not then pull them into Study.
  let isOpen = true;
  onDestroy(() => (isOpen = false));

  function openSheet(text: string): void {
    if (isOpen) onsheet(text);
  }

  function open(game: GameRef): void {
    const position = games.filter.fen.trim() || undefined;
    if (isToBePosed(games.rows.get(game), position)) onsolve(game);
    else onopen(game, games.found ?? [], position);
  }

  async function editSelected(): Promise<void> {
    const [game] = games.selection;
    if (game !== undefined) sheet = { game, view: await commands.gameDetails(game) };
  }

  async function deleteSelected(): Promise<void> {
    if (games.showsDeleted) {
      sheet = "erase";
      return;
    }
    await games.delete(games.selection);
    ondeleted();
  }
</script>

<svelte:document {onpaste} />

<div class={["screen", { beside: hasSidebar.current }]}>
  <h1>{t("common-games")}</h1>
  <div class="actions">
    {#if hasSidebar.current}
      <button
        type="button"
        class="button minor"
        aria-label={t("games-enter")}
        onclick={() => onsheet("")}
      >
        <PenLine size={20} /><span>{t("games-enter")}</span>
      </button>
    {/if}
    <button
      type="button"
      class="button minor"
      aria-label={t("games-export")}
      disabled={games.total === 0 || games.showsDeleted || transfer.isBusy}
      onclick={() => (sheet = "export")}
    >
      <Upload size={20} /><span>{t("games-export")}</span>
    </button>
    <button
      type="button"
      class="button primary"
      disabled={transfer.isBusy}
      onclick={() => (sheet = "import")}
    >
      <Download size={20} />{t("games-import")}
    </button>
  </div>
  <div class="search"><Search /></div>
  <div class="side" data-scroll="collections">
    <Collections stacked={hasSidebar.current} onnew={() => (sheet = "new-collection")} />
  </div>
  <section class="list card" aria-label={t("games-list")}>
    {#if (games.total > 0 || games.filter.collection) && !games.failure}
      <ListHead oneditcollection={() => (sheet = "edit-collection")}>
        <SelectionActions
          onexport={() => (sheet = "export")}
          ondelete={deleteSelected}
          onmove={() => (sheet = "move")}
          onedit={editSelected}
          {onguess}
          {onreview}
          onmore={(actions) => (sheet = { actions })}
        />
      </ListHead>
    {/if}
    {#if games.found?.length && !games.failure}
      <GameList found={games.found} onopen={open} {onresume} ondelete={deleteSelected} />
    {:else}
      <NoGames {onplay} onimport={() => (sheet = "import")} />
    {/if}
    <ListFoot />
  </section>
</div>

{#if transfer.unsure && !transfer.report}
  {#key transfer.unsure}
    <UnsureSheet unsure={transfer.unsure} onsheet={openSheet} />
  {/key}
{:else if transfer.report}
  <ReportSheet views={transfer.report} onclose={() => (transfer.report = undefined)} />
{:else if sheet === "import"}
  <ImportSheet onsheet={openSheet} {onclose} />
{:else if sheet === "export"}
  <ExportSheet {onclose} />
{:else if sheet === "move"}
  <MoveSheet chosen={games.selection} onnew={() => (sheet = "move-to-new-collection")} {onclose} />
{:else if sheet === "move-to-new-collection"}
  <CollectionSheet holding={games.selection} {onclose} />
{:else if sheet === "new-collection"}
  <CollectionSheet {onclose} />
{:else if sheet === "edit-collection"}
  <CollectionSheet collection={games.collection} {onclose} />
{:else if sheet === "erase"}
  <Confirm
    title={t("games-erase-title")}
    text={t("games-erase-warning", { count: games.selected.size })}
    yes={t("games-erase")}
    no={t("games-keep")}
    danger
    onconfirm={() => games.erase(games.selection)}
    {onclose}
  />
{:else if sheet && "actions" in sheet}
  <MenuSheet actions={sheet.actions} {onclose} />
{:else if sheet}
  <DetailsSheet game={sheet.game} view={sheet.view} {onclose} />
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

  h1 {
    grid-area: title;
    align-self: center;
    padding-left: var(--space-1);
    font-size: min(var(--text-title), 8cqw);
  }

  .actions {
    display: flex;
    grid-area: actions;
    align-items: center;
    gap: var(--space-2);
    font-size: min(1rem, 4.5cqw);
  }

  .search {
    grid-area: search;
    align-self: center;
  }

  /* They share a row, and the search field must keep some of it. */
  .beside :is(.actions, .search) {
    font-size: min(1rem, 3cqw);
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

  .list {
    display: flex;
    flex-direction: column;
    grid-area: list;
    overflow: hidden;
    container-type: inline-size;
  }

  @container (max-width: 54rem) {
    .minor {
      padding: 0;
    }

    .minor span {
      display: none;
    }
  }
</style>
