<script lang="ts">
  import { say } from "../words/say";
  import type { Action } from "./action";

  const { actions }: { actions: Action[] } = $props();
</script>

<div class="row">
  {#each actions as { label, Icon, disabled, run } (say(label))}
    <button type="button" class="button stacked" {disabled} onclick={run}>
      <Icon size={20} />
      <span>{say(label)}</span>
    </button>
  {/each}
</div>

<style>
  .row {
    display: flex;
    gap: clamp(var(--space-1), 1.8vmin - 2px, var(--space-2));
  }

  .button.stacked {
    flex: 1;
    min-width: fit-content;
    min-height: clamp(48px, 7vh, 60px);
    padding-inline: 3px;
  }

  span {
    min-width: calc(var(--touch) - 8px);
  }
</style>
