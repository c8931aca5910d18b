<!-- What there is to do next in a game by message. The last button is the likeliest. -->
<script lang="ts">
  import { commands, type FriendView } from "../../backend/commands";
  import { friends } from "../../services/friends.svelte";
  import { notices } from "../../services/notices.svelte";
  import { t } from "../../words/say";
  import type { FriendState } from "./state.svelte";
  import { sendLabel } from "./words";

  interface Props {
    sitting: FriendState;
    view: FriendView;
    onreview: () => void;
  }

  const { sitting, view, onreview }: Props = $props();

  function showMessage(): void {
    sitting.sheet = "send";
  }

  function rematch(): void {
    commands.friendRematch(view.game).then(({ game }) => friends.open(game), notices.report);
  }
</script>

{#snippet button(label: string, onclick: () => void, primary = false, disabled = false)}
  <button type="button" class={["button", { primary }]} {disabled} {onclick}>{label}</button>
{/snippet}

<div class="buttons">
  {#if sitting.lookingAt !== undefined}
    {@render button(t("friends-back-to-game"), () => sitting.lookAt(view.plies), true)}
  {:else if view.stage === "over"}
    {@render button(t("friends-send-result"), showMessage)}
    {@render button(t("friends-rematch"), rematch)}
    {@render button(t("friends-review"), onreview, true, view.plies === 0)}
  {:else if view.stage === "their-move"}
    {@render button(t("friends-send-again"), showMessage)}
    {@render button(t("friends-paste-answer"), friends.paste, true)}
  {:else}
    {#if view.unsentPlies > 0}
      {@render button(t("friends-take-back"), () => sitting.act({ kind: "take-back" }))}
    {:else if view.isDrawOffered}
      {@render button(t("friends-accept-draw"), () => sitting.send({ kind: "accept-draw" }))}
    {/if}
    {@render button(
      sendLabel(view),
      () => sitting.send({ kind: "send" }),
      true,
      view.stage !== "unsent",
    )}
  {/if}
</div>

<style>
  .buttons {
    display: flex;
    flex: none;
    gap: var(--space-2);
    font-size: min(1rem, 4.4vw, 4.2vh);
  }

  .button {
    flex: 1 1 auto;
    padding: 0 var(--space-1);
  }
</style>
