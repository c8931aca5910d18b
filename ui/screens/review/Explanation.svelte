<!-- The coach on one move: its verdict, one step of a line, or the player's second go at it. -->
<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import type { Label, NoteView } from "../../backend/commands";
  import { SIDE_NAMES } from "../../board/pieces";
  import LabelBadge from "../../controls/LabelBadge.svelte";
  import type { ReviewState } from "./state.svelte";

  const VERDICTS: Record<Label, string> = {
    book: "A known opening move",
    forced: "The only move",
    best: "The best move",
    good: "A good move",
    inaccuracy: "A small slip",
    mistake: "A mistake",
    blunder: "A blunder",
  };

  interface Props {
    review: ReviewState;
    note: NoteView;
    onlesson: (name: string) => void;
  }

  const { review, note, onlesson }: Props = $props();

  const { attempt, walk, step } = $derived(review);
  const { lesson } = $derived(note);
  const tried = $derived(typeof walk?.line === "object" ? walk.line : undefined);
  const move = $derived((tried?.line[0] ?? review.game?.frames[note.ply])?.lastMove?.notation);
  const number = $derived(review.numberOf(note.ply));
  const isDecisive = $derived(review.summary?.decisive === note.ply);
  const challenge = $derived(attempt?.verdict ? "Not that one: try again" : "Find a better move");
  const isSolved = $derived(attempt?.verdict?.isGoodEnough);
  /** The line that Show why walks: after a wrong try, that move's. */
  const why = $derived(attempt?.verdict?.steps.length ? attempt.verdict : "played");
</script>

<div class="words">
  <div class="heading">
    <h2>
      {#if attempt}
        <span class={{ solved: isSolved }}>{isSolved ? "Well found" : challenge}</span>
      {:else if walk?.line === "better"}
        <LabelBadge label="best" />
        The better way
      {:else if tried}
        Your try <span class="notation">{move}</span>
      {:else}
        <LabelBadge label={note.label} />
        {isDecisive ? "The losing move" : VERDICTS[note.label]}
        <span class="notation">{move}</span>
      {/if}
    </h2>
    <span class="muted number">Move {number}</span>
  </div>
  {#if attempt}
    <p>
      {attempt.isJudging
        ? "Looking at it…"
        : (attempt.verdict?.text ?? `${SIDE_NAMES[review.before?.turn ?? "red"]} to move.`)}
    </p>
  {:else}
    <p>{step?.caption ?? note.headline}</p>
  {/if}
</div>
{#if note.steps.length > 0}
  <div class="links">
    {#if walk?.line !== "played" && !tried}
      <button type="button" class="button plain" onclick={() => review.walkThrough(why)}>
        Show why
      </button>
    {/if}
    {#if walk?.line !== "better"}
      <button type="button" class="button plain" onclick={() => review.walkThrough("better")}>
        Show better
      </button>
    {/if}
    {#if walk && walk.line !== "better" && !review.hasNextStep}
      <button type="button" class="button plain" onclick={() => review.leaveWalk()}>Skip</button>
    {:else if !attempt}
      <button type="button" class="button plain" onclick={() => review.beginAttempt()}>
        Try again
      </button>
    {/if}
    {#if lesson}
      <button
        type="button"
        class="button plain"
        aria-label="Lesson: {lesson.title}"
        onclick={() => onlesson(lesson.name)}
      >
        <BookOpen size={18} />Lesson
      </button>
    {/if}
  </div>
{/if}

<style>
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 var(--space-3);
  }

  .notation {
    margin-left: var(--space-1);
    font-weight: 400;
    white-space: nowrap;
  }

  .solved {
    color: var(--success);
  }

  .number {
    font-weight: 600;
    white-space: nowrap;
  }
</style>
