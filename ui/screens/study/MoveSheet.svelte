<!-- Comments on, promotes or deletes the move on the board. Typing is kept as it goes. -->
<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-up-to-line";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { untrack } from "svelte";
  import type { Edit, StudyView } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import { t } from "../../words/say";
  import { study } from "./state.svelte";

  const { view, onclose }: { view: StudyView; onclose: () => void } = $props();

  const { comment, introduction } = untrack(() => view);

  const move = $derived(view.frame.lastMove?.notation);

  function finish(edit: Edit): void {
    study.edit(edit);
    onclose();
  }
</script>

<Sheet title={move ? t("study-move", { move }) : t("study-before-first-move")} {onclose}>
  {#if introduction !== null}
    <label>
      {t("study-introduction")}
      <textarea
        class="text-field"
        name="introduction"
        rows="2"
        value={introduction}
        oninput={({ currentTarget }) => study.type({ introduction: currentTarget.value })}
      ></textarea>
    </label>
  {/if}
  <label>
    {t("study-comment")}
    <textarea
      class="text-field"
      name="comment"
      rows="3"
      value={comment}
      oninput={({ currentTarget }) => study.type({ comment: currentTarget.value })}
    ></textarea>
  </label>
  {#if move}
    <div class="buttons">
      <button
        type="button"
        class="button"
        disabled={!view.inVariation}
        onclick={() => finish("promote")}
      >
        <ArrowUp size={18} />
        {t("study-promote")}
      </button>
      <button type="button" class="button" onclick={() => finish("delete")}>
        <Trash size={18} />
        {t("study-delete-from-here")}
      </button>
    </div>
  {/if}
  {#snippet footer()}
    <button type="button" class="button primary" onclick={onclose}>{t("common-done")}</button>
  {/snippet}
</Sheet>

<style>
  label {
    display: grid;
    gap: var(--space-1);
    font-weight: 600;
  }

  textarea {
    font-weight: 400;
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
