<script lang="ts">
  import type { Step, StudyView } from "../../backend/commands";
  import Board from "../../board/Board.svelte";
  import BoardAndPanel from "../../board/BoardAndPanel.svelte";
  import PromptLine from "../../board/PromptLine.svelte";
  import Steppers from "../../controls/Steppers.svelte";
  import { screen } from "../../controls/screen";
  import Tabs from "../../controls/Tabs.svelte";
  import { notices } from "../../services/notices.svelte";
  import { tables } from "../../services/tables.svelte";
  import { phrase, t } from "../../words/say";
  import { host } from "../shared/board-host";
  import { LiveAnalysis } from "./analysis.svelte";
  import type { Bookmark, Tab } from "./bookmark.svelte";
  import DrawCard from "./DrawCard.svelte";
  import { desk } from "./desk.svelte";
  import EngineLines from "./EngineLines.svelte";
  import EvaluationBar from "./EvaluationBar.svelte";
  import Explorer from "./Explorer.svelte";
  import Heading from "./Heading.svelte";
  import LineCard from "./LineCard.svelte";
  import MendCard from "./MendCard.svelte";
  import MoveTree from "./MoveTree.svelte";
  import type { Preview } from "./preview.svelte";
  import StatusRow from "./StatusRow.svelte";
  import StudyActions from "./StudyActions.svelte";
  import { study } from "./state.svelte";
  import type { WaysOut } from "./ways-out";

  interface Props {
    view: StudyView;
    bookmark: Bookmark;
    waysOut: WaysOut;
  }

  const { view, bookmark, waysOut }: Props = $props();

  let board: ReturnType<typeof Board> | undefined = $state();
  let visibility: DocumentVisibilityState = $state("visible");
  const analysis = new LiveAnalysis();
  /** One of the engine's lines, opened to be read. */
  let opened: Preview | undefined = $state.raw();
  /** One that the mouse is only passing over. */
  let pointed: Preview | undefined = $state.raw();
  let isDrawing = $state(false);
  let [width, height] = $state([0, 0]);

  const { tab } = $derived(bookmark);
  const allTabs: { value: Tab; label: string }[] = $derived([
    { value: "moves", label: t("study-moves") },
    { value: "engine", label: t("study-engine") },
    { value: "explorer", label: t("study-explorer") },
  ]);
  const roomy = $derived(screen.roomy.current);
  /** A small phone with system bars, where the status scrolls with the moves. */
  const isShort = $derived(width < height && height < 560);
  const { mending } = $derived(study.tree);
  const isAnalysing = $derived(desk.engineOn && !mending);
  const place = $derived(`${view.node} ${view.fen}`);
  const preview = $derived(opened ?? pointed);
  const frame = $derived(preview?.frame ?? view.frame);
  const isBuildingTables = $derived(tables.progress !== undefined);
  const arrows = $derived(
    preview?.arrows ??
      (analysis.latest?.lines ?? [])
        .slice(0, 3)
        .flatMap(({ moves: [first] }, rank) =>
          first ? { path: first.path, faint: rank > 0 } : [],
        ),
  );

  $effect(() => {
    if (roomy && tab === "engine") bookmark.tab = "moves";
  });

  // The engine runs only while this position is in sight, and starts again with any new tables.
  $effect(() => {
    void place;
    void isBuildingTables;
    if (isAnalysing && visibility === "visible") return analysis.run();
  });

  $effect.pre(() => {
    void place;
    void isAnalysing;
    void isDrawing;
    closeLine();
  });

  function closeLine(): void {
    opened = pointed = undefined;
  }

  function onstep(step: Step): void {
    if (opened) opened.take(step);
    else study.edit({ step });
  }

  const playMove = (play: string): void =>
    mending ? void study.playOn({ play }) : study.edit({ play });

  function ondraw(from: number, to: number): void {
    const { arrows, squares } = view.marks;
    const isArrow = from !== to;
    const wasThere = isArrow
      ? arrows.some(({ path }) => path[0] === from && path[1] === to)
      : squares.includes(from);
    study.edit({ draw: { from, to } });
    const [drawn, erased] = isArrow
      ? [phrase("study-arrow-drawn", { from, to }), phrase("study-arrow-erased", { from, to })]
      : [
          phrase("study-mark-drawn", { square: from }),
          phrase("study-mark-erased", { square: from }),
        ];
    notices.announce(wasThere ? erased : drawn);
  }
</script>

<svelte:document bind:visibilityState={visibility} />

{#snippet engine()}
  <EngineLines
    {analysis}
    {view}
    onpoint={(line) => (pointed = line)}
    onopen={(line) => (opened = line)}
  />
{/snippet}

{#snippet steppers()}
  <Steppers
    atStart={opened?.isAtStart ?? view.parent === null}
    atEnd={opened?.isAtEnd ?? view.atEnd}
    {onstep}
  />
{/snippet}

{#snippet position()}
  <!-- A touch on a previewed position brings the real one back. -->
  <div class={{ previewing: preview }} onpointerupcapture={closeLine}>
    <Board
      {host}
      bind:this={board}
      {frame}
      legalMoves={preview ? [] : view.legalMoves}
      handled={preview ? undefined : frame.turn}
      bottom={desk.bottom}
      arrows={isDrawing ? [] : arrows}
      marks={preview ? undefined : view.marks}
      numbered={mending !== null}
      {isDrawing}
      ondraw={preview ? undefined : ondraw}
      onmove={({ notation }) => playMove(notation)}
    />
  </div>
  {#if isAnalysing}
    <EvaluationBar redShare={analysis.redShare} bottom={desk.bottom} />
  {/if}
{/snippet}

{#snippet tabs()}
  <div class={["card main", { idle: isDrawing }]}>
    <Tabs
      tabs={roomy ? allTabs.filter(({ value }) => value !== "engine") : allTabs}
      bind:current={bookmark.tab}
    >
      {#if tab === "moves"}
        {#if isShort}
          <StatusRow {view} />
        {/if}
        {#if !roomy}
          <Heading {view} onsolve={waysOut.onsolve} small />
        {/if}
        <MoveTree tree={study.tree} current={view.node} onselect={(go) => study.edit({ go })} />
      {:else if tab === "engine"}
        {@render engine()}
      {:else}
        <Explorer
          {view}
          onfindgames={waysOut.onfindgames}
          onplay={(explore) => study.edit({ explore })}
        />
      {/if}
    </Tabs>
    {#if roomy}
      <div class="steppers">{@render steppers()}</div>
    {/if}
  </div>
  <div class="actions">
    <div><StudyActions {view} {waysOut} ondraw={() => (isDrawing = true)} /></div>
    {#if !roomy}
      {@render steppers()}
    {/if}
  </div>
{/snippet}

<div class="screen" bind:clientWidth={width} bind:clientHeight={height}>
  <BoardAndPanel board={position} scrolls room={352}>
    <PromptLine {host} {board} turn={view.frame.turn} />
    {#if roomy}
      <Heading {view} onsolve={waysOut.onsolve} />
    {/if}
    {#if roomy || !(isShort || opened)}
      <StatusRow view={{ ...view, frame }} />
    {/if}
    {#if isDrawing}
      <DrawCard marks={view.marks} ondone={() => (isDrawing = false)} />
    {:else if mending}
      <MendCard
        cause={mending.cause}
        isEarlier={!view.atEnd && !view.inVariation}
        offersSave={isShort}
        steppers={roomy ? undefined : steppers}
      />
    {:else if opened}
      <LineCard preview={opened} steppers={roomy ? undefined : steppers} onclose={closeLine} />
    {:else if roomy}
      <section class="card engine" aria-label={t("study-engine")}>{@render engine()}</section>
    {/if}
    <!-- A phone has room for one task at a time. -->
    {#if roomy || !(isDrawing || mending || opened)}
      {@render tabs()}
    {/if}
  </BoardAndPanel>
</div>

<style>
  .screen {
    height: 100%;
  }

  .previewing {
    --frame: var(--accent);
  }

  .engine {
    max-height: 42%;
    overflow: hidden auto;
  }

  /* A second line of detail would move the tabs below. */
  .engine :global([role="switch"]) {
    --text-small: min(0.875rem, max(16px, 1.5vw));
  }

  .main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: calc(var(--touch) + 4.25rem);
    overflow: hidden;
  }

  .main:has(.steppers) {
    min-height: calc(2 * var(--touch) + 4.25rem);
  }

  .steppers,
  .actions {
    display: flex;
  }

  .steppers {
    border-top: 1px solid var(--line);
  }

  .actions > div {
    --text-label: min(0.8125rem, 16px, 4vw, 3.4vh);
    flex: 5;
  }

  /* With large text, the drawing card leaves too little room for the moves. */
  @container (max-height: 30rem) {
    .idle {
      display: none;
    }
  }
</style>
