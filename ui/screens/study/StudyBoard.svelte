<script lang="ts">
  import { Channel } from "@tauri-apps/api/core";
  import { type AnalysisView, commands, type StudyView } from "../../backend/commands";
  import Board from "../../board/Board.svelte";
  import BoardAndPanel from "../../board/BoardAndPanel.svelte";
  import PromptLine from "../../board/PromptLine.svelte";
  import Steppers from "../../controls/Steppers.svelte";
  import { screen } from "../../controls/screen";
  import Tabs from "../../controls/Tabs.svelte";
  import { inOrder } from "../../services/order";
  import { host } from "../shared/board-host";
  import type { Bookmark } from "./bookmark.svelte";
  import EngineLines from "./EngineLines.svelte";
  import EvaluationBar from "./EvaluationBar.svelte";
  import Explorer from "./Explorer.svelte";
  import MoveTree from "./MoveTree.svelte";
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
  let analysis: AnalysisView | undefined = $state.raw();
  /** Outlasts `analysis`, so that the bar does not jump to the middle between positions. */
  let redShare = $state(0.5);

  const { tab } = $derived(bookmark);
  const roomy = $derived(screen.roomy.current);
  const place = $derived(`${view.node} ${view.fen}`);
  const arrows = $derived(
    analysis?.lines.slice(0, 3).map(({ first }, rank) => ({ path: first.path, faint: rank > 0 })) ??
      [],
  );

  $effect(() => {
    if (roomy && tab === "Engine") bookmark.tab = "Moves";
  });

  // The engine runs only while this position is in sight.
  $effect(() => {
    void place;
    if (!study.engineOn || visibility !== "visible") return;
    let isWanted = true;
    const reports = new Channel<AnalysisView>((report) => {
      if (!isWanted) return;
      analysis = report;
      redShare = report.redShare;
    });
    void inOrder(() => commands.startAnalysis(reports));
    return () => {
      isWanted = false;
      analysis = undefined;
      void inOrder(() => commands.stopAnalysis());
    };
  });

  const playMove = (notation: string): void => study.edit({ play: notation });

  function onsetup(): void {
    bookmark.setUp = { fen: view.fen, frame: { ...view.frame, lastMove: null } };
  }
</script>

<svelte:document bind:visibilityState={visibility} />

{#snippet heading()}
  <header>
    <h2>{view.title}</h2>
    <p class="muted">{view.subtitle}</p>
  </header>
{/snippet}

{#snippet engine()}
  <EngineLines {analysis} isOver={view.legalMoves.length === 0} onplay={playMove} />
{/snippet}

{#snippet steppers()}
  <Steppers
    atStart={view.parent === null}
    atEnd={view.atEnd}
    onstep={(step) => study.edit({ step })}
  />
{/snippet}

{#snippet position()}
  <Board
    {host}
    bind:this={board}
    frame={view.frame}
    animate={study.steppedForward}
    legalMoves={view.legalMoves}
    handled={view.frame.turn}
    bottom={study.bottom}
    {arrows}
    onmove={({ notation }) => playMove(notation)}
  />
  {#if study.engineOn}
    <EvaluationBar {redShare} bottom={study.bottom} />
  {/if}
{/snippet}

<BoardAndPanel board={position}>
  <PromptLine {host} {board} turn={view.frame.turn} />
  {#if roomy}
    {@render heading()}
    <section class="card engine" aria-label="Engine">{@render engine()}</section>
  {/if}
  <div class="card main">
    <Tabs
      tabs={roomy ? ["Moves", "Explorer"] : ["Moves", "Engine", "Explorer"]}
      bind:current={bookmark.tab}
    >
      {#if tab === "Moves"}
        {#if !roomy}
          {@render heading()}
        {/if}
        <MoveTree tree={study.tree} current={view.node} onselect={(go) => study.edit({ go })} />
      {:else if tab === "Engine"}
        {@render engine()}
      {:else}
        <Explorer {view} onfindgames={waysOut.onfindgames} onplay={playMove} />
      {/if}
    </Tabs>
    {#if roomy}
      <div class="steppers">{@render steppers()}</div>
    {/if}
  </div>
  <div class="actions">
    <div><StudyActions {view} {waysOut} {onsetup} /></div>
    {#if !roomy}
      {@render steppers()}
    {/if}
  </div>
</BoardAndPanel>

<style>
  h2,
  header p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  h2 {
    font-size: var(--text-large);
  }

  .main header {
    padding: var(--space-2) var(--space-3) 0;
  }

  .main h2 {
    font-size: inherit;
  }

  .engine {
    max-height: 42%;
    overflow: hidden auto;
  }

  .main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow: hidden;
  }

  .steppers,
  .actions {
    display: flex;
  }

  .steppers {
    border-top: 1px solid var(--line);
  }

  .actions > div {
    flex: 5;
  }
</style>
