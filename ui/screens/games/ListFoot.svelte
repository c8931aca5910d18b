<!-- Below the list: the work in progress, or what was last done. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { commands } from "../../backend/commands";
  import { say, t } from "../../words/say";
  import { games } from "./state.svelte";
  import { transfer } from "./transfer.svelte";

  const { progress } = $derived(transfer);
  const { receipt, deletion } = $derived(games);
</script>

{#snippet dismiss(onclick: () => void)}
  <button type="button" class="button plain" aria-label={t("games-dismiss")} {onclick}>
    <X size={20} />
  </button>
{/snippet}

{#if progress}
  <div class="foot">
    <div class="words">
      <p>{t("games-work-progress", { work: progress.work, count: progress.games ?? 0 })}</p>
      <progress
        value={progress.share}
        aria-label={t("games-work", { work: progress.work })}
      ></progress>
    </div>
    <button type="button" class="button" onclick={commands.cancelTransfer}>
      {t("common-cancel")}
    </button>
  </div>
{:else if receipt}
  <div class="foot">
    <p class="words" data-receipt>{say(receipt)}</p>
    {@render dismiss(() => (games.receipt = undefined))}
  </div>
{/if}
{#if deletion}
  <div class="foot">
    <p class="words" data-receipt>{say(deletion)}</p>
    <button
      type="button"
      class="button"
      disabled={transfer.isBusy}
      onclick={() => games.undoDelete()}
    >
      {t("common-undo")}
    </button>
    {@render dismiss(() => (games.deletion = undefined))}
  </div>
{/if}

<style>
  .foot {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
    border-top: 1px solid var(--line);
    background: var(--accent-wash);
    /* It leaves the list its room. */
    font-size: min(1rem, 6vw);
  }

  .words {
    display: grid;
    flex: 1;
    gap: var(--space-1);
    font-size: 0.875em;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  @media (max-height: 420px) {
    .foot {
      padding-block: 0;
    }
  }
</style>
