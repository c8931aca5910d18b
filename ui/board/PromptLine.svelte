<!-- The board's advice on the move being made, at the top of a panel with no status line. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Side } from "../backend/commands";
  import { say, t } from "../words/say";
  import type Board from "./Board.svelte";
  import type { BoardHost } from "./host";
  import { isCancellable, promptText } from "./prompts";

  interface Props {
    host: BoardHost;
    board: ReturnType<typeof Board> | undefined;
    turn: Side;
  }

  const { host, board, turn }: Props = $props();

  const prompt = $derived(board?.prompt());
  const text = $derived(prompt && say(promptText(prompt, turn)));

  $effect(() => {
    const spoken = text;
    if (spoken) untrack(() => host.announce(spoken));
  });
</script>

{#if prompt}
  <div class="prompt">
    <p data-status>{text}</p>
    {#if isCancellable(prompt)}
      <button type="button" class="button plain" onclick={() => board?.cancel()}>
        {t("common-cancel")}
      </button>
    {/if}
  </div>
{/if}

<style>
  .prompt {
    display: flex;
    flex: none;
    align-items: center;
    padding: 0 var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-wash);
    font-size: 0.9375rem;
    font-weight: 600;
    line-height: 1.15;
  }

  p {
    flex: 1;
    padding-block: 6px;
  }

  .button {
    color: var(--accent);
  }
</style>
