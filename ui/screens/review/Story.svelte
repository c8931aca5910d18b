<!-- How the game went, before any one move. -->
<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import NotebookPen from "@lucide/svelte/icons/notebook-pen";
  import type { OpeningRef, Summary } from "../../backend/commands";
  import { say, t } from "../../words/say";
  import type { ReviewState } from "./state.svelte";

  interface Props {
    review: ReviewState;
    summary: Summary;
    onopening: (opening: OpeningRef) => void;
  }

  const { review, summary, onopening }: Props = $props();

  const count = $derived(review.turningPoints.length);
  const bookExit = $derived(review.game?.bookExit);
</script>

<div class="words">
  <h2>{t("review-story")}</h2>
  <p>{say(summary.story)}</p>
  {#if count > 0 || bookExit}
    <p class="muted aside">
      {count > 0 ? t("review-turning-points", { count }) : ""}
      {bookExit ? t("review-book-exit", { text: bookExit.text }) : ""}
    </p>
  {/if}
</div>
<div class="links">
  {#if review.isRunning}
    <label class="deeper muted aside">
      {t("review-deeper")}
      <progress value={review.deeperShare}></progress>
    </label>
    <button type="button" class="button plain" onclick={() => review.stop()}>
      {t("review-stop")}
    </button>
  {:else if review.areNotesKept}
    <p class="kept muted aside" role="status">{t("review-notes-kept")}</p>
  {:else}
    <button type="button" class="button plain" onclick={() => review.keepNotes()}>
      <NotebookPen size={18} />{t("review-keep-notes")}
    </button>
  {/if}
  {#if bookExit && !review.isRunning}
    <button type="button" class="button plain" onclick={() => onopening(bookExit.opening)}>
      <BookOpen size={18} />{t("review-book-line")}
    </button>
  {/if}
</div>

<style>
  .aside {
    font-size: var(--text-small);
  }

  .deeper,
  .kept {
    display: flex;
    flex: 9 1 auto;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    min-height: var(--touch);
    padding-inline: var(--space-3);
  }

  @container (max-height: 580px) and (max-aspect-ratio: 1) {
    h2 {
      display: none;
    }
  }

  progress {
    flex: 1;
    width: 3rem;
  }
</style>
