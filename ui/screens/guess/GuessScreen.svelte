<!-- Guess the move: one side of an imported game, with the coach keeping the score. -->
<script lang="ts">
  import type { GameRef } from "../../backend/commands";
  import Board from "../../board/Board.svelte";
  import BoardAndPanel from "../../board/BoardAndPanel.svelte";
  import PromptLine from "../../board/PromptLine.svelte";
  import { SIDE_NAMES } from "../../board/pieces";
  import Confirm from "../../controls/Confirm.svelte";
  import Page from "../../controls/Page.svelte";
  import { counted } from "../../controls/words";
  import { remembered } from "../../services/memory";
  import { host } from "../shared/board-host";
  import Panel from "../shared/Panel.svelte";
  import { GuessState } from "./state.svelte";

  const SIDES = ["red", "white"] as const;

  const { game, onstudy, onback }: { game: GameRef; onstudy: () => void; onback: () => void } =
    $props();
  const sitting = remembered("guess", () => new GuessState(game));

  let board: ReturnType<typeof Board> | undefined = $state();
  let asksToRestart = $state(false);

  const { sides, side, view, frame, miss, canMove } = $derived(sitting);
  const isOver = $derived(view?.legalMoves.length === 0);
</script>

{#snippet position()}
  {#if frame}
    <Board
      {host}
      bind:this={board}
      {frame}
      legalMoves={view && canMove ? view.legalMoves : []}
      handled={canMove ? side : undefined}
      bottom={side ?? "red"}
      arrows={sitting.arrows}
      onmove={(move, flightMs) => sitting.guess(move, flightMs)}
    />
  {/if}
{/snippet}

{#if sitting.failure}
  <Page title="Guess the move" {onback}>
    <p class="problem" role="alert">The game could not be opened: {sitting.failure}.</p>
  </Page>
{:else if sides}
  <BoardAndPanel board={position}>
    <Panel
      title="Guess the move"
      place={side && view && !isOver ? `${view.made + 1} of ${view.total}` : undefined}
      {onback}
    >
      {#snippet prompt()}
        <PromptLine {host} {board} turn={side ?? "red"} />
      {/snippet}
      {#if !side || !view}
        <p class="path"><strong>{sides.title}</strong></p>
        <p>Choose a side, and guess each of its moves. A good guess scores up to 3 points.</p>
        {#each SIDES.filter((each) => sides[each].made > 0) as each (each)}
          {const { made, total, points, possible } = $derived(sides[each])}
          <p class="muted">
            As {SIDE_NAMES[each]}: {made} of {total} moves guessed, for {points} of
            {possible} points.
          </p>
        {/each}
      {:else}
        {#if view.last}
          <p data-feedback>
            <strong class={{ full: view.last.points === 3 }}>
              {counted(view.last.points, "point")}.
            </strong>
            {view.last.text}
          </p>
        {:else if !isOver}
          <p><strong>What did {SIDE_NAMES[side]} play here?</strong></p>
        {/if}
        {#if sitting.isComparing}
          <p class="muted">The bold arrow is the game’s move, and the faint one is yours.</p>
        {:else if view.total === 0}
          <p>{SIDE_NAMES[side]} had no choice to make in this game.</p>
        {:else if isOver}
          <p data-score>
            <strong>You scored {view.points} of {view.possible}.</strong>
            {view.outcome ? `${view.outcome}.` : ""}
          </p>
        {:else if view.made > 0}
          <p class="muted" data-score>{view.points} of {view.possible} points so far.</p>
        {/if}
      {/if}
      {#snippet buttons()}
        {#if !side || !view}
          {#each SIDES as each (each)}
            <button type="button" class="button primary" onclick={() => sitting.choose(each)}>
              Play {SIDE_NAMES[each]}
            </button>
          {/each}
        {:else if sitting.isComparing}
          <button type="button" class="button primary" onclick={() => sitting.compare(false)}>
            Back to the game
          </button>
        {:else}
          {#if miss}
            <button type="button" class="button" onclick={() => sitting.compare(true)}>
              Compare
            </button>
          {/if}
          <button
            type="button"
            class="button"
            disabled={view.made === 0}
            onclick={() => (asksToRestart = true)}
          >
            Start again
          </button>
          {#if isOver}
            <button type="button" class="button" onclick={onstudy}>Open in Study</button>
          {/if}
          <button type="button" class={["button", { primary: isOver }]} onclick={onback}>
            {isOver ? "Done" : "Finish later"}
          </button>
        {/if}
      {/snippet}
    </Panel>
  </BoardAndPanel>
{/if}

{#if asksToRestart && side}
  <Confirm
    title="Start again?"
    text="Your score with this side will be cleared."
    yes="Start again"
    no="Keep it"
    onconfirm={() => sitting.restart(side)}
    onclose={() => (asksToRestart = false)}
  />
{/if}

<style>
  .full {
    color: var(--success);
  }
</style>
