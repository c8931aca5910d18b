<!-- What the coach says about the move on the board. -->
<script lang="ts">
  import type { Label } from "../../backend/commands";
  import { SIDE_NAMES } from "../../board/pieces";
  import LabelBadge from "../../controls/LabelBadge.svelte";
  import LessonButton from "../../controls/LessonButton.svelte";
  import { scrollsByKeyboard } from "../../controls/scroll";
  import { counted } from "../../controls/words";
  import type { ReviewState } from "./state.svelte";

  const VERDICTS: Record<Label, string> = {
    book: "is a book move",
    forced: "is forced",
    best: "is best",
    good: "is good",
    inaccuracy: "is an inaccuracy",
    mistake: "is a mistake",
    blunder: "is a blunder",
  };

  const { review, onlesson }: { review: ReviewState; onlesson: (name: string) => void } = $props();

  const { note, attempt, summary, turningPoints, game } = $derived(review);
  const played = $derived(game?.frames[review.ply]?.lastMove?.notation);
  const done = $derived(review.notes.filter(Boolean).length);
  const whose = $derived(game?.player ? "your play" : "this game");

  const opening = $derived.by(() => {
    const count = turningPoints.length;
    if (count === 0)
      return `The coach found no real mistake in ${whose}. Step through it to see each move’s label.`;
    const points = counted(count, "turning point");
    return `The coach found ${points} in ${whose}. See what went wrong, and try again.`;
  });
</script>

<section class="card" aria-label="Coach">
  <div class="words" data-scroll="coach" {@attach scrollsByKeyboard}>
    {#if attempt}
      <h2 class={{ solved: attempt.verdict?.isGoodEnough }}>
        {attempt.verdict?.isGoodEnough ? "Well found" : `Find a better move than ${played}`}
      </h2>
      <p>
        {attempt.isJudging
          ? "Looking at it…"
          : (attempt.verdict?.text ?? `${SIDE_NAMES[review.before?.turn ?? "red"]} to move.`)}
      </p>
    {:else if note}
      <h2><LabelBadge label={note.label} /> {played} {VERDICTS[note.label]}</h2>
      <p>{note.text}</p>
      {#if note.lesson}
        <LessonButton lesson={note.lesson} onopen={onlesson} />
      {/if}
    {:else if summary}
      <h2>Game review</h2>
      <p>{opening}</p>
    {:else if review.failure}
      <h2>The review could not be finished</h2>
      <p class="problem" role="alert">The cause: {review.failure}.</p>
    {:else}
      <h2>{review.isRunning ? "Reviewing the game…" : "The review was stopped"}</h2>
      <progress value={done} max={review.lastPly} aria-label="Moves reviewed"></progress>
    {/if}
  </div>
  {#if note && note.better.length > 0}
    <div class="buttons">
      {#if attempt}
        <button type="button" class="button plain" onclick={() => review.goTo(review.ply)}>
          Back to the game
        </button>
      {:else}
        <button type="button" class="button plain" onclick={() => review.showRefutation()}>
          Show why
        </button>
      {/if}
      <button type="button" class="button plain" onclick={() => review.showBetter()}>
        Show best
      </button>
      {#if !attempt}
        <button type="button" class="button plain" onclick={() => review.beginAttempt()}>
          Try again
        </button>
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .words {
    flex: 1;
    padding: var(--space-2) var(--space-3) var(--space-1);
    overflow-y: auto;
    border-radius: inherit;
  }

  h2 {
    font-size: 1.0625rem;
  }

  .solved {
    color: var(--success);
  }

  p {
    margin-top: 2px;
    font-size: 0.9375rem;
  }

  .buttons {
    display: flex;
    border-top: 1px solid var(--line);
  }

  .button.plain {
    flex: 1 1 auto;
    padding: 0;
    color: var(--accent);
    font-size: min(1rem, 4.6vw);
  }

  /* Its label fits under two lines of text, though its whole touch area would not. */
  @media (max-height: 700px) {
    .words > :global(.button) {
      margin-top: calc(-1 * var(--space-3));
    }
  }
  @media (min-height: 780px) {
    .words {
      padding: var(--space-3) var(--space-4) var(--space-2);
    }

    p {
      margin-top: var(--space-1);
      font-size: inherit;
    }
  }

  /* One height for every note, so that the move list stays put. */
  @media (min-aspect-ratio: 6 / 5) and (min-height: 560px) {
    section {
      flex: 0 1 14.5rem;
    }
  }
</style>
