<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import { onMount } from "svelte";
  import type { OpeningRef, ReviewOf } from "../../backend/commands";
  import Board from "../../board/Board.svelte";
  import BoardAndPanel from "../../board/BoardAndPanel.svelte";
  import PromptLine from "../../board/PromptLine.svelte";
  import MoveList from "../../controls/MoveList.svelte";
  import Page from "../../controls/Page.svelte";
  import Steppers from "../../controls/Steppers.svelte";
  import { screen } from "../../controls/screen";
  import { remembered } from "../../services/memory";
  import { whileHidden } from "../../services/visibility";
  import { host } from "../shared/board-host";
  import Invitation from "../shared/Invitation.svelte";
  import CoachCard from "./CoachCard.svelte";
  import Overview from "./Overview.svelte";
  import { ReviewState } from "./state.svelte";

  interface Props {
    of: ReviewOf;
    onlesson: (name: string) => void;
    onopening: (opening: OpeningRef) => void;
    onback: () => void;
  }

  const { of, onlesson, onopening, onback }: Props = $props();
  const review = remembered("review", () => new ReviewState(of));

  let board: ReturnType<typeof Board> | undefined = $state();

  const { game, frame, note, step, ply, lastPly } = $derived(review);
  const isExplaining = $derived(review.isAtRest && !review.attempt);

  /** The one thing that is best done next. */
  const main = $derived.by((): { label: string; run: () => void; isPrimary?: boolean } => {
    const { summary, isRunning, walk, nextTurningPoint: next, turningPoints } = review;
    if (!summary && isRunning) return { label: "Stop", run: () => review.stop() };
    if (!summary) return { label: "Finish the review", run: () => review.start() };
    if (review.hasNextStep)
      return { label: "Next step", run: () => review.take("next"), isPrimary: true };
    if (step && walk?.line === "played")
      return { label: "Try again", run: () => review.beginAttempt(), isPrimary: true };
    if (!next) return { label: "Done", run: onback };
    const label = `${next === turningPoints[0] ? "First" : "Next"} turning point`;
    return { label, run: () => review.goToTurningPoint(next), isPrimary: true };
  });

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
      {host}
      bind:this={board}
      {frame}
      legalMoves={review.isAwaitingMove ? (note?.legalMoves ?? []) : []}
      handled={review.isAwaitingMove ? frame.turn : undefined}
      bottom={game.player ?? "red"}
      arrows={isExplaining ? (step ?? note)?.arrows : []}
      marks={{ squares: isExplaining ? (step?.lit ?? []) : [], arrows: [] }}
      numbered
      onmove={(move) => review.tryMove(move)}
    />
  {/if}
{/snippet}

{#if game && frame}
  <h1 class="unseen">Game review</h1>
  <BoardAndPanel board={position} scrolls room={352}>
    <PromptLine {host} {board} turn={frame.turn} />
    <CoachCard {review} {onlesson} {onopening} />
    <Overview {review} {game} />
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
    <div class="actions" data-needs-height>
      <button
        type="button"
        class="button"
        aria-label="Back to {of === "play" ? "Play" : "Study"}"
        onclick={onback}
      >
        <ArrowLeft size={20} />
      </button>
      <button type="button" class={["button main", { primary: main.isPrimary }]} onclick={main.run}>
        {main.label}
      </button>
      {#if !screen.roomy.current}
        <Steppers
          atStart={ply === 0}
          atEnd={ply === lastPly && !review.hasNextStep}
          onstep={(step) => review.take(step)}
        />
      {/if}
    </div>
  </BoardAndPanel>
{:else if review.failure}
  <Page title="Game review" {onback}>
    <Invitation
      piece="white-king"
      title="The review could not start"
      detail="The cause: {review.failure}."
      action="Try again"
      onclick={() => review.start()}
    />
  </Page>
{/if}

<style>
  .moves {
    flex: 1;
    min-height: calc(var(--touch) + 4.25rem);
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
    line-height: 1.15;
  }
</style>
