<!-- A game by message. It has a board of its own, so the game on Play stays as it is. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import { onDestroy, untrack } from "svelte";
  import type { GameId } from "../../backend/commands";
  import Board from "../../board/Board.svelte";
  import BoardAndPanel from "../../board/BoardAndPanel.svelte";
  import PromptLine from "../../board/PromptLine.svelte";
  import { opponent } from "../../board/pieces";
  import MoveList from "../../controls/MoveList.svelte";
  import Page from "../../controls/Page.svelte";
  import { friends } from "../../services/friends.svelte";
  import { say, t } from "../../words/say";
  import { host } from "../shared/board-host";
  import { drawCountSaid } from "../shared/endings";
  import Buttons from "./Buttons.svelte";
  import GameSheets from "./GameSheets.svelte";
  import { FriendState } from "./state.svelte";
  import { detail, headlineSentence } from "./words";

  interface Props {
    game: GameId;
    /** Whether its last move has just arrived. */
    isNews: boolean;
    onreview: () => void;
    onback: () => void;
  }

  const { game, isNews, onreview, onback }: Props = $props();
  const sitting = untrack(() => new FriendState(game));
  untrack(() => sitting.load(isNews));
  onDestroy(() => sitting.playback.stop());

  let board: ReturnType<typeof Board> | undefined = $state();

  const { view, frame, isLive } = $derived(sitting);

  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain");
    if (text && !document.querySelector("dialog")) void friends.receive(text, "pasted");
  }
</script>

<svelte:document {onpaste} />

{#snippet position()}
  {#if view && frame}
    <Board
      {host}
      bind:this={board}
      {frame}
      legalMoves={isLive ? view.legalMoves : []}
      handled={isLive && view.legalMoves.length > 0 ? frame.turn : undefined}
      bottom={sitting.flipped ? opponent(view.mySide) : view.mySide}
      numbered={view.stage === "their-move"}
      onmove={({ notation }) => sitting.act({ kind: "move", notation })}
    />
  {/if}
{/snippet}

{#if sitting.failure}
  <Page title={t("friends-title")} {onback}>
    <p class="problem" role="alert">{t("friends-unopened", { cause: sitting.failure })}</p>
  </Page>
{:else if view}
  <BoardAndPanel board={position}>
    <header data-needs-height>
      <button type="button" class="button plain" aria-label={t("common-back")} onclick={onback}>
        <ArrowLeft size={20} />
      </button>
      <h1><bdi>{say(view.friend)}</bdi></h1>
      <span class="muted">{t("friends-your-side", { side: view.mySide })}</span>
      <button
        type="button"
        class="button plain"
        aria-label={t("common-more")}
        onclick={() => (sitting.sheet = "more")}
      >
        <Ellipsis size={20} />
      </button>
    </header>
    <div class="words card" data-scroll="words">
      {#if board?.prompt()}
        <PromptLine {host} {board} turn={view.frame.turn} />
      {:else if sitting.lookingAt !== undefined}
        <p data-status><strong>{t("friends-earlier-position")}</strong></p>
      {:else}
        <p data-status><strong>{headlineSentence(view)}</strong> {detail(view)}</p>
        {const drawCount = $derived(drawCountSaid(view.drawCount))}
        {#if !view.ending && drawCount}
          <p class="muted">{say(drawCount)}</p>
        {/if}
      {/if}
    </div>
    <div class="moves">
      <MoveList
        frames={view.frames}
        ply={sitting.lookingAt ?? view.plies}
        opening={view.opening}
        onselect={(ply) => sitting.lookAt(ply)}
      />
    </div>
    <Buttons {sitting} {view} {onreview} />
  </BoardAndPanel>
  <GameSheets {sitting} {view} ondeleted={onback} />
{/if}

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    font-size: min(1rem, 5vw, 5vh, 24px);
  }

  h1 {
    flex: 1;
    min-width: 0;
    font-size: 1.125em;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  header .muted {
    max-width: 8em;
    font-size: 0.875em;
    line-height: 1.1;
    text-align: right;
  }

  .words {
    display: grid;
    flex: 1;
    align-content: center;
    padding: var(--space-1) var(--space-3);
    overflow-y: auto;
    font-size: clamp(min(0.9375rem, 5.5vw, 5.5vh), min(2.1vh, 4.1vw), 1.125rem);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .moves {
    flex: none;
  }

  /* The list gives way to the words. */
  @container ((max-height: 39rem) and (max-aspect-ratio: 1.199)) or (max-height: 18rem) {
    .moves {
      display: none;
    }
  }

  @media (min-aspect-ratio: 6 / 5) and (min-height: 560px) {
    header {
      order: -2;
    }

    .moves {
      flex: 1 1 0;
      order: -1;
      min-height: 0;
    }

    .words {
      flex: none;
      min-height: 5.5rem;
      padding: var(--space-3) var(--space-4);
    }
  }
</style>
