<!-- The coach on one move: its verdict, one step of a line, or the player's second go at it. -->
<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import type { Label, NoteView } from "../../backend/commands";
  import LabelBadge from "../../controls/LabelBadge.svelte";
  import { type Phrase, phrase, say, t } from "../../words/say";
  import type { ReviewState } from "./state.svelte";

  const VERDICTS: Record<Label, Phrase> = {
    book: phrase("review-book"),
    forced: phrase("review-forced"),
    best: phrase("review-best"),
    good: phrase("review-good"),
    inaccuracy: phrase("review-inaccuracy"),
    mistake: phrase("review-mistake"),
    blunder: phrase("review-blunder"),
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
  const challenge = $derived(
    attempt?.verdict ? t("review-challenge-again") : t("review-challenge"),
  );
  const isSolved = $derived(attempt?.verdict?.isGoodEnough);
  /** The line that Show why walks: after a wrong try, that move's. */
  const why = $derived(attempt?.verdict?.steps.length ? attempt.verdict : "played");
</script>

<div class="words">
  <div class="heading">
    <h2>
      {#if attempt}
        <span class={{ solved: isSolved }}>{isSolved ? t("review-solved") : challenge}</span>
      {:else if walk?.line === "better"}
        <LabelBadge label="best" />
        {t("review-better-way")}
      {:else if tried}
        {t("review-your-try")} <span class="notation">{move}</span>
      {:else}
        <LabelBadge label={note.label} />
        {isDecisive ? t("review-decisive") : say(VERDICTS[note.label])}
        <span class="notation">{move}</span>
      {/if}
    </h2>
    <span class="muted number">{t("review-move-number", { number: String(number) })}</span>
  </div>
  {#if attempt}
    <p>
      {attempt.isJudging
        ? t("review-judging")
        : say(
            attempt.verdict?.text ??
              phrase("review-to-move", { side: review.before?.turn ?? "red" }),
          )}
    </p>
  {:else}
    <p>{say(step?.caption ?? note.headline)}</p>
  {/if}
</div>
{#if note.steps.length > 0}
  <div class="links">
    {#if walk?.line !== "played" && !tried}
      <button type="button" class="button plain" onclick={() => review.walkThrough(why)}>
        {t("review-show-why")}
      </button>
    {/if}
    {#if walk?.line !== "better"}
      <button type="button" class="button plain" onclick={() => review.walkThrough("better")}>
        {t("review-show-better")}
      </button>
    {/if}
    {#if walk && walk.line !== "better" && !review.hasNextStep}
      <button type="button" class="button plain" onclick={() => review.leaveWalk()}>
        {t("review-skip")}
      </button>
    {:else if !attempt}
      <button type="button" class="button plain" onclick={() => review.beginAttempt()}>
        {t("review-retry")}
      </button>
    {/if}
    {#if lesson}
      <button
        type="button"
        class="button plain"
        aria-label={t("review-lesson-spoken", { title: lesson.title })}
        onclick={() => onlesson(lesson.name)}
      >
        <BookOpen size={18} />{t("review-lesson")}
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
