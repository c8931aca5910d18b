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
  import { type Phrase, phrase, say } from "../../words/say";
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
        label: chosen.length === 1 ? phrase("games-review") : phrase("games-review-together"),
        Icon: GraduationCap,
        run: () => onreview(chosen),
      },
      {
        label: areStarred ? phrase("games-unstar") : phrase("games-star"),
        Icon: areStarred ? StarOff : Star,
        run: () => games.star(chosen, !areStarred),
      },
      { label: phrase("games-move"), Icon: FolderInput, run: onmove },
      {
        label: phrase("games-edit-details"),
        Icon: Pencil,
        disabled: chosen.length !== 1 || !!rows[0]?.damage,
        run: onedit,
      },
      {
        label: phrase("games-guess"),
        Icon: Goal,
        disabled: chosen.length !== 1 || !rows[0]?.guessable,
        run: () => rows[0] && onguess(rows[0].game),
      },
    ]);
  }
</script>

{#snippet button({ label, Icon, run }: Action, word: Phrase)}
  <button
    type="button"
    class="button plain"
    aria-label={say(label)}
    disabled={transfer.isBusy}
    onclick={run}
  >
    <Icon size={18} /><span class={{ spare: !games.showsDeleted || Icon === Trash }}
      >{say(word)}</span
    >
  </button>
{/snippet}

{#if games.showsDeleted}
  {@render button(
    { label: phrase("games-restore"), Icon: Undo, run: () => games.restore(games.selection) },
    phrase("games-restore"),
  )}
  {@render button(
    { label: phrase("games-erase"), Icon: Trash, run: ondelete },
    phrase("games-erase"),
  )}
{:else}
  {@render button(
    { label: phrase("games-export-selected"), Icon: Upload, run: onexport },
    phrase("games-export"),
  )}
  {@render button(
    { label: phrase("common-delete"), Icon: Trash, run: ondelete },
    phrase("common-delete"),
  )}
  {@render button(
    { label: phrase("common-more"), Icon: Ellipsis, run: more },
    phrase("common-more"),
  )}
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
