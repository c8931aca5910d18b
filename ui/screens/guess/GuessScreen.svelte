<!-- Guess the move: one side of an imported game, with the coach keeping the score. -->
<script lang="ts">
  import type { GameRef } from "../../backend/commands";
  import Board from "../../board/Board.svelte";
  import BoardAndPanel from "../../board/BoardAndPanel.svelte";
  import PromptLine from "../../board/PromptLine.svelte";
  import Confirm from "../../controls/Confirm.svelte";
  import Page from "../../controls/Page.svelte";
  import { remembered } from "../../services/memory";
  import { say, t } from "../../words/say";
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
  <Page title={t("guess-title")} {onback}>
    <p class="problem" role="alert">{t("guess-unopened", { cause: sitting.failure })}</p>
  </Page>
{:else if sides}
  <BoardAndPanel board={position}>
    <Panel
      title={t("guess-title")}
      place={side && view && !isOver
        ? t("guess-place", { number: view.made + 1, total: view.total })
        : undefined}
      {onback}
    >
      {#snippet prompt()}
        <PromptLine {host} {board} turn={side ?? "red"} />
      {/snippet}
      {#if !side || !view}
        <p class="path"><strong>{say(sides.title)}</strong></p>
        <p>{t("guess-choose-side")}</p>
        {#each SIDES.filter((each) => sides[each].made > 0) as each (each)}
          {const { made, total, points, possible } = $derived(sides[each])}
          <p class="muted">
            {t("guess-side-score", { side: each, made, total, points, possible })}
          </p>
        {/each}
      {:else}
        {#if view.last}
          <p data-feedback>
            <strong class={{ full: view.last.points === 3 }}>
              {t("guess-points", { count: view.last.points })}
            </strong>
            {say(view.last.text)}
          </p>
        {/if}
        {#if !isOver && !sitting.isComparing}
          <p><strong>{t("guess-ask", { side })}</strong></p>
        {/if}
        {#if sitting.isComparing}
          <p class="muted">{t("guess-arrows")}</p>
        {:else if view.total === 0}
          <p>{t("guess-no-choice", { side })}</p>
        {:else if isOver}
          <p data-score>
            <strong
              >{t("guess-final-score", { points: view.points, possible: view.possible })}</strong
            >
            {view.outcome ? `${say(view.outcome)}.` : ""}
          </p>
        {:else if view.made > 0}
          <p class="muted" data-score>
            {t("guess-score", { points: view.points, possible: view.possible })}
          </p>
        {/if}
      {/if}
      {#snippet buttons()}
        {#if !side || !view}
          {#each SIDES as each (each)}
            <button type="button" class="button primary" onclick={() => sitting.choose(each)}>
              {t("guess-play-side", { side: each })}
            </button>
          {/each}
        {:else if sitting.isComparing}
          <button type="button" class="button primary" onclick={() => sitting.compare(false)}>
            {t("guess-back-to-game")}
          </button>
        {:else}
          {#if miss}
            <button type="button" class="button" onclick={() => sitting.compare(true)}>
              {t("guess-compare")}
            </button>
          {/if}
          <button
            type="button"
            class="button"
            disabled={view.made === 0}
            onclick={() => (asksToRestart = true)}
          >
            {t("guess-restart")}
          </button>
          {#if isOver}
            <button type="button" class="button" onclick={onstudy}>
              {t("guess-open-in-study")}
            </button>
          {/if}
          <button type="button" class={["button", { primary: isOver }]} onclick={onback}>
            {isOver ? t("common-done") : t("guess-finish-later")}
          </button>
        {/if}
      {/snippet}
    </Panel>
  </BoardAndPanel>
{/if}

{#if asksToRestart && side}
  <Confirm
    title={t("guess-restart-title")}
    text={t("guess-restart-text")}
    yes={t("guess-restart")}
    no={t("guess-keep")}
    onconfirm={() => sitting.restart(side)}
    onclose={() => (asksToRestart = false)}
  />
{/if}

<style>
  .full {
    color: var(--success);
  }
</style>
