<!-- The board's advice on the move being made, laid over the top of a panel with no status line. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Side } from "../backend/commands";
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
  const text = $derived(prompt && promptText(prompt, turn));

  $effect(() => {
    const spoken = text;
    if (spoken) untrack(() => host.announce(spoken));
  });
</script>

{#if prompt}
  <div class="prompt">
    <p data-status>{text}</p>
    {#if isCancellable(prompt)}
      <button type="button" class="button plain" onclick={() => board?.cancel()}>Cancel</button>
    {/if}
  </div>
{/if}

<style>
  .prompt {
    position: absolute;
    inset: 0 0 auto;
    z-index: 1;
    display: flex;
    align-items: center;
    min-height: 48px;
    padding: 0 var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-wash);
    box-shadow: var(--shadow-low);
    font-weight: 600;
  }

  p {
    flex: 1;
  }

  .button {
    color: var(--accent);
  }
</style>
