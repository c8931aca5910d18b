<script lang="ts">
  import { untrack } from "svelte";
  import type { Prompt } from "../../board/prompts";
  import { notices } from "../../services/notices.svelte";
  import { phrase, say } from "../../words/say";
  import type { PlayState } from "./state.svelte";
  import { drawWarning, statusOf } from "./words";

  interface Props {
    play: PlayState;
    prompt: Prompt | undefined;
    oncancel: () => void;
  }

  const { play, prompt, oncancel }: Props = $props();

  const ACTIONS = {
    accept: { label: phrase("play-accept"), run: () => play.offerDraw() },
    back: { label: phrase("play-back-to-game"), run: () => play.lookAt(play.livePly) },
    cancel: { label: phrase("common-cancel"), run: () => oncancel() },
    help: { label: phrase("play-how-to-play"), run: () => (play.sheet = "how-to-play") },
    redo: { label: phrase("common-redo"), run: () => play.redo() },
    retry: { label: phrase("common-try-again"), run: () => play.retry() },
    return: { label: phrase("play-return-game"), run: () => play.rematch() },
  };

  const status = $derived(statusOf(play, prompt));
  const warning = $derived(drawWarning(play));
  const action = $derived(status.action && ACTIONS[status.action]);
  const spoken = $derived(status.pressing ? status.text : warning);

  $effect(() => {
    const text = spoken;
    if (text) untrack(() => notices.announce(text));
  });
</script>

<div class={["line", { pressing: status.pressing, "has-action": action, named: play.game.guest }]}>
  <p>
    <span data-status>{status.text}</span>
    {#if warning && !status.pressing}
      <span class="warning">{warning}</span>
    {/if}
  </p>
  {#if action}
    <button type="button" class="button plain" onclick={action.run}>{say(action.label)}</button>
  {/if}
</div>

<style>
  .line {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    flex: 1;
    padding: 0 var(--space-3);
    border-radius: var(--radius);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }

  p {
    display: grid;
    flex: 1;
    padding-block: var(--space-1);
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  .pressing,
  .has-action {
    background: var(--accent-wash);
  }

  .pressing {
    font-size: 0.9375rem;
  }

  .has-action {
    padding-right: var(--space-1);
    text-align: left;
  }

  /* A label beside a button or with a name in it, in a row that must not grow. */
  :is(.has-action, .named):not(.pressing) {
    font-size: min(1rem, 6vw, 5.5vh);
  }

  .warning {
    color: var(--accent);
    font-size: 0.8125rem;
  }

  .button {
    flex: none;
    /* A longer label takes two lines, and leaves the status its room. */
    max-width: 9em;
    color: var(--accent);
    font-size: min(1rem, 5vw);
    font-weight: 700;
  }

  @media (min-aspect-ratio: 6 / 5) and (min-height: 560px) {
    .line {
      flex-wrap: wrap;
      justify-content: end;
      row-gap: 0;
      min-height: 3.5rem;
    }

    p {
      flex-basis: 8rem;
    }
  }
</style>
