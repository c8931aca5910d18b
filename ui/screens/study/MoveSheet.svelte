<!-- Comments on, promotes or deletes the move on the board. -->
<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-up-to-line";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { untrack } from "svelte";
  import type { Edit, StudyView } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import { study } from "./state.svelte";

  const { view, onclose }: { view: StudyView; onclose: () => void } = $props();

  let comment = $state(untrack(() => view.comment));
  let isDeleting = $state(false);

  const move = $derived(view.frame.lastMove?.notation);

  /** However the sheet is left, what was typed is kept. */
  function finish(edit?: Edit): void {
    if (comment !== view.comment) study.edit({ comment });
    if (edit) study.edit(edit);
    onclose();
  }
</script>

<Sheet title={move ? `Move ${move}` : "Before the first move"} onclose={() => finish()}>
  <textarea
    class="text-field"
    rows="3"
    aria-label="Comment"
    placeholder="Comment"
    bind:value={comment}
  ></textarea>
  {#if move}
    <div class="buttons">
      <button
        type="button"
        class="button"
        disabled={!view.inVariation}
        onclick={() => finish("promote")}
      >
        <ArrowUp size={18} />
        Promote variation
      </button>
      <button
        type="button"
        class={["button", { danger: isDeleting }]}
        onclick={isDeleting || view.atEnd ? () => finish("delete") : () => (isDeleting = true)}
      >
        <Trash size={18} />
        {isDeleting ? "Delete it and all after it" : "Delete from here"}
      </button>
    </div>
  {/if}
  {#snippet footer()}
    <button type="button" class="button primary" onclick={() => finish()}>Done</button>
  {/snippet}
</Sheet>

<style>
  textarea {
    padding-block: var(--space-2);
    resize: none;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .buttons > * {
    flex: 1 1 13rem;
  }
</style>
