<!-- What the coach says. It is always whole: the screen scrolls before this does. -->
<script lang="ts">
  import type { OpeningRef } from "../../backend/commands";
  import { t } from "../../words/say";
  import Explanation from "./Explanation.svelte";
  import Story from "./Story.svelte";
  import type { ReviewState } from "./state.svelte";

  interface Props {
    review: ReviewState;
    onlesson: (name: string) => void;
    onopening: (opening: OpeningRef) => void;
  }

  const { review, onlesson, onopening }: Props = $props();
</script>

<section class="card" aria-label={t("review-coach")}>
  {#if review.note}
    <Explanation {review} note={review.note} {onlesson} />
  {:else if review.summary}
    <Story {review} summary={review.summary} {onopening} />
  {:else}
    <div class="words">
      {#if review.failure}
        <h2>{t("review-failed")}</h2>
        <p class="problem" role="alert">{t("review-cause", { cause: review.failure })}</p>
      {:else}
        <h2>{review.isRunning ? t("review-running") : t("review-stopped")}</h2>
        <progress
          value={review.notes.filter(Boolean).length}
          max={review.lastPly}
          aria-label={t("review-moves-reviewed")}
        ></progress>
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    /* Tall enough for most notes, so that what is below stays put. */
    min-height: min(11rem, 31cqh);
  }

  /* The story and an explanation are laid out alike: words, and under them a row of links. */
  section :global(.words) {
    display: grid;
    flex: 1;
    align-content: start;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    overflow-wrap: anywhere;
  }

  section :global(h2) {
    color: var(--muted);
    font-size: var(--text-small);
  }

  section :global(.links) {
    display: flex;
    flex-wrap: wrap;
    border-top: 1px solid var(--line);
  }

  section :global(.links .button.plain) {
    flex: 1 1 auto;
    color: var(--accent);
    font-size: 0.9375rem;
  }

  @container (max-height: 600px) {
    section :global(.words) {
      gap: 2px;
      padding-block: 6px;
      font-size: 0.9375rem;
      line-height: 1.2;
    }
  }

  @container (min-height: 780px) {
    section :global(.words) {
      padding: var(--space-3) var(--space-4);
      font-size: 1.0625rem;
    }
  }

  @media (min-aspect-ratio: 6 / 5) and (min-height: 560px) {
    section {
      min-height: min(15rem, 38cqh);
    }
  }
</style>
