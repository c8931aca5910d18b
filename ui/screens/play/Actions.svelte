<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Plus from "@lucide/svelte/icons/plus";
  import Undo from "@lucide/svelte/icons/undo-2";
  import ActionRow from "../../controls/ActionRow.svelte";
  import type { Action } from "../../controls/action";
  import { t } from "../../words/say";
  import type { PlayState } from "./state.svelte";

  const { play }: { play: PlayState } = $props();

  const actions: Action[] = $derived([
    { label: t("common-undo"), Icon: Undo, disabled: !play.game.canUndo, run: () => play.undo() },
    {
      label: t("common-hint"),
      Icon: Lightbulb,
      disabled: !play.isPlayerTurn,
      run: () => play.hint(),
    },
    { label: t("play-new-game"), Icon: Plus, run: () => play.openNewGame() },
    { label: t("common-more"), Icon: Ellipsis, run: () => (play.sheet = "more") },
  ]);
</script>

<ActionRow {actions} />
