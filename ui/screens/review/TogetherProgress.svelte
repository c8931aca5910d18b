<!-- How far a review of several games has got, and which of them it leaves out. -->
<script lang="ts">
  import { counted } from "../../controls/words";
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
    if (failure !== undefined) return "The games could not be reviewed";
    if (isCancelled && reviewed < all)
      return `Stopped after ${reviewed} of ${counted(all, "game")}`;
    if (isCancelled && !isFinished) return "Stopped before the deeper look was done";
    if (!selection || !findings) return "Opening the games…";
    if (all === 0) return "There is nothing to review";
    if (isFinished) return `${counted(all, "game")} reviewed`;
    if (reviewed < all) return `Reviewing game ${reviewed + 1} of ${all}…`;
    return `Looking deeper at game ${finished + 1} of ${all}…`;
  });
</script>

<section class="card" aria-label="Progress">
  <div class="words">
    <h2>{standing}</h2>
    {#if failure !== undefined}
      <p class="problem" role="alert">The cause: {failure}.</p>
    {:else if isRunning}
      <progress value={Math.max(share, done / Math.max(all, 1))} aria-label="Reviewed"></progress>
    {/if}
    {#if selection?.unfinished}
      <p class="muted">
        Left out as still being played, where a review would be help:
        {counted(selection.unfinished, "game")}.
      </p>
    {/if}
    {#if selection?.othersLeftOut}
      <p class="muted">
        Left out as a copy, or with no moves to review: {counted(selection.othersLeftOut, "game")}.
      </p>
    {/if}
  </div>
  {#if isRunning}
    <button type="button" class="button" onclick={() => together.cancel()}>Cancel</button>
  {:else if selection && !isFinished}
    <button type="button" class="button primary" onclick={() => together.start()}>Carry on</button>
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
