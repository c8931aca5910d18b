<script lang="ts">
  import Info from "@lucide/svelte/icons/info";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import X from "@lucide/svelte/icons/x";
  import { notices } from "../services/notices.svelte";
  import { say, t } from "../words/say";
</script>

<div class="notices">
  {#each notices.shown as { text, offer, isQuiet } (say(text))}
    {const Icon = $derived(isQuiet ? Info : TriangleAlert)}
    <div class={["notice card", { quiet: isQuiet }]} role={isQuiet ? "status" : "alert"}>
      <Icon size={20} />
      <div class="words">
        <p>{say(text)}</p>
        {#if offer}
          <button type="button" class="button" onclick={offer.run}>{say(offer.label)}</button>
        {/if}
      </div>
      <button
        type="button"
        class="button plain"
        aria-label={t("app-dismiss")}
        onclick={() => notices.dismiss(text)}
      >
        <X size={20} />
      </button>
    </div>
  {/each}
</div>
<div class="unseen" role="log" aria-live="polite">
  {#each notices.spoken as { id, text } (id)}
    <p>{text}</p>
  {/each}
</div>

<style>
  .notices {
    position: fixed;
    top: calc(env(safe-area-inset-top) + var(--space-2));
    right: calc(env(safe-area-inset-right) + var(--space-2));
    display: grid;
    gap: var(--space-2);
    max-width: min(26rem, 100vw - 2 * var(--space-2));
  }

  .notice {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-4);
    border-color: var(--danger);
    box-shadow: var(--shadow-high);
    color: var(--danger);
  }

  .quiet {
    border-color: var(--accent);
    color: var(--accent);
  }

  .words {
    display: grid;
    flex: 1;
    justify-items: start;
    gap: var(--space-2);
    padding: var(--space-1) 0;
    color: var(--text);
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }

  .words .button {
    margin-bottom: var(--space-1);
  }

  /* Clear of the side rail. */
  @media (min-aspect-ratio: 6 / 5) {
    .notices {
      max-width: min(26rem, 75vw);
    }
  }
</style>
