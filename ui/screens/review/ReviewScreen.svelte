<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import { onMount } from "svelte";
  import Board from "../../board/Board.svelte";
  import BoardAndPanel from "../../board/BoardAndPanel.svelte";
  import PromptLine from "../../board/PromptLine.svelte";
  import MoveList from "../../controls/MoveList.svelte";
  import Steppers from "../../controls/Steppers.svelte";
  import { navigation } from "../../shell/navigation.svelte";
  import { screen } from "../../shell/screen";
  import { whileHidden } from "../../shell/visibility";
  import CoachCard from "./CoachCard.svelte";
  import Overview from "./Overview.svelte";
  import { ReviewState } from "./state.svelte";

  const of = navigation.reviewOf;
  const review = new ReviewState(of);

  let board: ReturnType<typeof Board> | undefined = $state();

  const { game, frame, note, playback, ply, lastPly, nextTurningPoint, turningPoints } =
    $derived(review);
  const isExplaining = $derived(!playback.frame && !review.attempt);
  const steps = $derived({ first: 0, previous: ply - 1, next: ply + 1, last: lastPly });

  onMount(() => {
    void review.start();
    return () => review.stop();
  });

  $effect(() =>
    whileHidden(() => {
      if (!review.isRunning) return undefined;
      review.stop();
      return () => void review.start();
    }),
  );
</script>

{#snippet position()}
  {#if game && frame}
    <Board
      bind:this={board}
      {frame}
      animate={playback.frame ? playback.follows : review.steppedForward}
      legalMoves={review.isAwaitingMove ? (note?.legalMoves ?? []) : []}
      handled={review.isAwaitingMove ? frame.turn : undefined}
      bottom={game.player ?? "red"}
      arrows={isExplaining ? note?.arrows : []}
      numbered
      onmove={(move) => review.tryMove(move)}
    />
  {/if}
{/snippet}

<h1 class="unseen">Game review</h1>
{#if game && frame}
  <BoardAndPanel board={position}>
    <PromptLine {board} turn={frame.turn} />
    <Overview {review} {game} />
    <CoachCard {review} />
    {#if screen.roomy.current}
      <div class="moves">
        <MoveList
          frames={game.frames}
          {ply}
          labels={review.notes.map((each) => each?.label)}
          onselect={(to) => review.goTo(to)}
        />
      </div>
    {/if}
    <div class="actions">
      <button
        type="button"
        class="button"
        aria-label="Back to {of === "play" ? "Play" : "Study"}"
        onclick={() => (navigation.place = of)}
      >
        <ArrowLeft size={20} />
      </button>
      {#if review.summary}
        {#if nextTurningPoint}
          <button
            type="button"
            class="button main primary"
            onclick={() => review.goTo(nextTurningPoint)}
          >
            {nextTurningPoint === turningPoints[0] ? "First" : "Next"} turning point
          </button>
        {:else}
          <button type="button" class="button main" onclick={() => (navigation.place = of)}>
            Done
          </button>
        {/if}
      {:else}
        <button
          type="button"
          class="button main"
          onclick={() => (review.isRunning ? review.stop() : review.start())}
        >
          {review.isRunning ? "Stop" : "Finish the review"}
        </button>
      {/if}
      {#if !screen.roomy.current}
        <Steppers
          atStart={ply === 0}
          atEnd={ply === lastPly}
          onstep={(step) => review.goTo(steps[step])}
        />
      {/if}
    </div>
  </BoardAndPanel>
{/if}

<style>
  .moves {
    flex: 1;
    min-height: calc(var(--touch) + 3.25rem);
  }

  .actions {
    display: flex;
    gap: var(--space-1);
  }

  .button {
    padding: 0 var(--space-2);
  }

  .main {
    flex: 6;
    font-size: min(1rem, 4.4vw);
    white-space: nowrap;
  }
</style>
