<!-- The result card's one move: the best of a win, or the lesson of a loss. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import SkipForward from "@lucide/svelte/icons/skip-forward";
  import { onMount } from "svelte";
  import { say, t } from "../../words/say";
  import type { PlayState } from "./state.svelte";

  const { play, isWon }: { play: PlayState; isWon: boolean } = $props();

  const { moment, isShowingMoment } = $derived(play);
  const best = $derived(play.game.computer ? t("result-your-best") : t("result-winners-best"));
  const title = $derived(isWon ? best : (moment?.lesson?.title ?? t("result-move-to-learn")));

  onMount(() => play.findMoment());
</script>

{#if moment?.line.length}
  <button
    type="button"
    class="moment"
    aria-pressed={isShowingMoment}
    onclick={() => play.toggleMoment()}
  >
    <span class="words"><strong>{say(title)}</strong> <span>{say(moment.text)}</span></span>
    <span class="show">
      {#if isShowingMoment}
        <SkipForward size={18} />
        {t("result-end")}
      {:else}
        <Play size={18} />
        {t("result-show")}
      {/if}
    </span>
  </button>
{:else}
  <p class="moment muted">
    {#if moment === undefined && !isWon}
      {t("result-seeking-lesson")}
    {:else if moment === undefined}
      {play.game.computer ? t("result-seeking-your-best") : t("result-seeking-winners-best")}
    {:else if moment}
      {say(moment.text)}
    {:else if isWon}
      {t("result-no-best")}
    {:else}
      {t("result-no-lesson")}
    {/if}
  </p>
{/if}

<style>
  .moment {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    /* Three lines from the start, so that the buttons stay put when the coach has looked. */
    min-height: calc(3.45em + var(--space-2));
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--accent-wash);
    font-size: var(--text-small);
    line-height: 1.15;
    text-align: left;
  }

  .words {
    display: grid;
    flex: 1;
  }

  .show {
    display: grid;
    flex: none;
    justify-items: center;
    min-width: var(--touch);
    color: var(--accent);
    font-size: var(--text-label);
    font-weight: 700;
  }
</style>
