<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Plus from "@lucide/svelte/icons/plus";
  import Undo from "@lucide/svelte/icons/undo-2";
  import MoreSheet from "./MoreSheet.svelte";
  import NewGameSheet from "./NewGameSheet.svelte";
  import type { PlayState } from "./state.svelte";

  const { play }: { play: PlayState } = $props();

  let sheet: "new-game" | "more" | undefined = $state();
  const onclose = (): void => (sheet = undefined);

  const actions = $derived([
    { label: "Undo", Icon: Undo, enabled: play.game.canUndo, run: () => play.undo() },
    { label: "Hint", Icon: Lightbulb, enabled: play.isPlayerTurn, run: () => play.hint() },
    { label: "New game", Icon: Plus, enabled: true, run: () => (sheet = "new-game") },
    { label: "More", Icon: Ellipsis, enabled: true, run: () => (sheet = "more") },
  ]);
</script>

<div class="row">
  {#each actions as { label, Icon, enabled, run } (label)}
    <button type="button" class="button stacked" disabled={!enabled} onclick={run}>
      <Icon size={20} />
      {label}
    </button>
  {/each}
</div>

{#if sheet === "new-game"}
  <NewGameSheet {play} {onclose} />
{:else if sheet === "more"}
  <MoreSheet {play} {onclose} />
{/if}

<style>
  .row {
    display: flex;
    gap: var(--space-2);
    padding-block: clamp(0px, 4vh - 26px, var(--space-2)) clamp(4px, 4vh - 22px, var(--space-3));
  }

  .button.stacked {
    flex: 1;
    min-width: fit-content;
    padding-inline: var(--space-2);
    min-height: clamp(48px, 7vh, 60px);
  }

  @media (min-aspect-ratio: 6 / 5) {
    .row {
      padding-block: var(--space-2) 0;
    }
  }

  @media (min-aspect-ratio: 6 / 5) and (min-height: 560px) {
    .row {
      padding-block: 0;
    }
  }
</style>
