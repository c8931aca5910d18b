<script lang="ts">
  import { say, t } from "../words/say";
  import type { Action } from "./action";
  import Sheet from "./Sheet.svelte";

  /** The menu closes before an action runs, so an action may open another sheet. */
  const { actions, onclose }: { actions: Action[]; onclose: () => void } = $props();
</script>

<Sheet title={t("common-more")} {onclose}>
  <div class="items">
    {#each actions as { label, Icon, disabled, run } (say(label))}
      <button
        type="button"
        class="button plain"
        {disabled}
        onclick={() => {
          const action = run;
          onclose();
          action();
        }}
      >
        <Icon size={20} />
        {say(label)}
      </button>
    {/each}
  </div>
</Sheet>

<style>
  .items {
    display: grid;
  }

  .button {
    justify-content: start;
    gap: var(--space-4);
    min-height: 48px;
    /* On the list itself, WebKit would let the sheet scroll sideways by as much. */
    margin-inline: calc(-1 * var(--space-2));
  }
</style>
