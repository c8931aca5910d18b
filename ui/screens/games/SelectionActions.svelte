<!-- What can be done with the selected games. -->
<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import FolderInput from "@lucide/svelte/icons/folder-input";
  import Goal from "@lucide/svelte/icons/goal";
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Star from "@lucide/svelte/icons/star";
  import StarOff from "@lucide/svelte/icons/star-off";
  import Trash from "@lucide/svelte/icons/trash";
  import Undo from "@lucide/svelte/icons/undo-2";
  import Upload from "@lucide/svelte/icons/upload";
  import type { GameRef } from "../../backend/commands";
  import type { Action } from "../../controls/action";
  import { games } from "./state.svelte";
  import { transfer } from "./transfer.svelte";

  interface Props {
    onexport: () => void;
    ondelete: () => void;
    onmove: () => void;
    onedit: () => void;
    onguess: (game: GameRef) => void;
    onreview: (games: GameRef[]) => void;
    onmore: (actions: Action[]) => void;
  }

  const { onexport, ondelete, onmove, onedit, onguess, onreview, onmore }: Props = $props();

  function more(): void {
    const chosen = games.selection;
    const rows = chosen.map((game) => games.rows.get(game));
    const areStarred = games.filter.collection === "starred" || rows.every((row) => row?.starred);
    onmore([
      {
        label: chosen.length === 1 ? "Review" : "Review together",
        Icon: GraduationCap,
        run: () => onreview(chosen),
      },
      {
        label: areStarred ? "Remove star" : "Star",
        Icon: areStarred ? StarOff : Star,
        run: () => games.star(chosen, !areStarred),
      },
      { label: "Move to a collection", Icon: FolderInput, run: onmove },
      {
        label: "Edit details",
        Icon: Pencil,
        disabled: chosen.length !== 1 || !!rows[0]?.damage,
        run: onedit,
      },
      {
        label: "Guess the move",
        Icon: Goal,
        disabled: chosen.length !== 1 || !rows[0]?.guessable,
        run: () => rows[0] && onguess(rows[0].game),
      },
    ]);
  }
</script>

{#snippet button({ label, Icon, run }: Action, word: string)}
  <button
    type="button"
    class="button plain"
    aria-label={label}
    disabled={transfer.isBusy}
    onclick={run}
  >
    <Icon size={18} /><span class={{ spare: !games.showsDeleted || Icon === Trash }}>{word}</span>
  </button>
{/snippet}

{#if games.showsDeleted}
  {@render button(
    { label: "Bring back", Icon: Undo, run: () => games.restore(games.selection) },
    "Bring back",
  )}
  {@render button({ label: "Delete for good", Icon: Trash, run: ondelete }, "Delete for good")}
{:else}
  {@render button({ label: "Export selected", Icon: Upload, run: onexport }, "Export")}
  {@render button({ label: "Delete", Icon: Trash, run: ondelete }, "Delete")}
  {@render button({ label: "More", Icon: Ellipsis, run: more }, "More")}
{/if}

<style>
  button {
    flex: none;
    outline-offset: -2px;
    white-space: nowrap;
  }

  @container (max-width: 28rem) {
    .spare {
      display: none;
    }
  }
</style>
