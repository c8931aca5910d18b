<!-- How far a review of several games has got, and which of them it leaves out. -->
<script lang="ts">
  import { t } from "../../words/say";
  import type { TogetherState } from "./together.svelte";

  const { together }: { together: TogetherState } = $props();

  const { selection, findings, failure, isCancelled, isFinished } = $derived(together);
  const all = $derived(selection?.games ?? 0);
  const { reviewed, finished } = $derived(findings ?? { reviewed: 0, finished: 0 });
  const isRunning = $derived(!isFinished && !isCancelled && failure === undefined);
  const done = $derived(reviewed < all ? reviewed : finished);
  /** The share is of the last pass until the next has reported. */
  const share = $derived(together.share * all > done + 1 ? 0 : together.share);

  const standing = $derived.by(() => {
    if (failure !== undefined) return t("review-together-failed");
    if (isCancelled && reviewed < all)
      return t("review-together-stopped", { reviewed, count: all });
    if (isCancelled && !isFinished) return t("review-together-stopped-deeper");
    if (!selection || !findings) return t("review-together-loading");
    if (all === 0) return t("review-together-nothing");
    if (isFinished) return t("review-together-done", { count: all });
    if (reviewed < all) return t("review-together-running", { game: reviewed + 1, games: all });
    return t("review-together-deeper", { game: finished + 1, games: all });
  });
</script>

<section class="card" aria-label={t("review-progress")}>
  <div class="words">
    <h2>{standing}</h2>
    {#if failure !== undefined}
      <p class="problem" role="alert">{t("review-cause", { cause: failure })}</p>
    {:else if isRunning}
      <progress
        value={Math.max(share, done / Math.max(all, 1))}
        aria-label={t("review-progress-bar")}
      ></progress>
    {/if}
    {#if selection?.unfinished}
      <p class="muted">
        {t("review-left-out-unfinished", { count: selection.unfinished })}
      </p>
    {/if}
    {#if selection?.othersLeftOut}
      <p class="muted">
        {t("review-left-out-others", { count: selection.othersLeftOut })}
      </p>
    {/if}
  </div>
  {#if isRunning}
    <button type="button" class="button" onclick={() => together.cancel()}>
      {t("common-cancel")}
    </button>
  {:else if selection && !isFinished}
    <button type="button" class="button primary" onclick={() => together.start()}>
      {t("review-carry-on")}
    </button>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-4);
    padding: var(--space-3) var(--space-4);
  }

  .words {
    display: grid;
    flex: 1 1 11rem;
    gap: var(--space-2);
  }

  h2 {
    font-size: inherit;
  }
</style>
