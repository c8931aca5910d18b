<!-- Whose move it is and whether the work is saved, with Save, Undo and Redo. -->
<script lang="ts">
  import Redo from "@lucide/svelte/icons/redo-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import type { StudyView } from "../../backend/commands";
  import Piece from "../../board/Piece.svelte";
  import { manOf, toMove } from "../../board/pieces";
  import { say, t } from "../../words/say";
  import SaveButton from "./SaveButton.svelte";
  import { study } from "./state.svelte";

  const { view }: { view: StudyView } = $props();

  const { turn } = $derived(view.frame);
  const saved = $derived(
    view.inGames === "nothing" ? t("study-nothing-to-save") : t("study-is-saved"),
  );
  const ways = $derived([
    { way: "undo", label: t("common-undo"), Icon: Undo, can: view.canUndo },
    { way: "redo", label: t("common-redo"), Icon: Redo, can: view.canRedo },
  ] as const);
</script>

<div class="status">
  {#if !view.outcome}
    <span class="piece"><Piece piece={manOf(turn)} /></span>
  {/if}
  <p>
    <strong data-turn>{say(view.outcome ?? toMove(turn))}</strong>
    <span class="muted">
      <span data-saved>{view.unsaved ? t("study-is-unsaved") : saved}</span>
      {#if view.clock}
        · <span data-clock>{t("study-time-left", { time: view.clock })}</span>
      {/if}
    </span>
  </p>
  <SaveButton />
  {#each ways as { way, label, Icon, can } (way)}
    <button
      type="button"
      class="button plain"
      data-repeats
      aria-label={label}
      title={label}
      disabled={!can}
      onclick={() => study.travel(way)}
    >
      <Icon size={20} />
    </button>
  {/each}
</div>

<style>
  .status {
    display: flex;
    align-items: center;
    padding-left: var(--space-1);
  }

  .piece {
    flex: none;
    width: 28px;
    margin-right: var(--space-2);
  }

  p {
    display: grid;
    flex: 1;
    /* Two lines beside the buttons can grow only so far. */
    font-size: min(1rem, max(16px, 2.6vh));
    line-height: 1.2;
  }

  .muted {
    font-size: 0.8125em;
  }
</style>
