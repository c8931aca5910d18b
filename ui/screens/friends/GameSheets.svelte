<!-- Whichever sheet is open over a game by message. -->
<script lang="ts">
  import ArrowDownUp from "@lucide/svelte/icons/arrow-down-up";
  import ClipboardPaste from "@lucide/svelte/icons/clipboard-paste";
  import Equal from "@lucide/svelte/icons/equal";
  import Flag from "@lucide/svelte/icons/flag";
  import Handshake from "@lucide/svelte/icons/handshake";
  import Trash from "@lucide/svelte/icons/trash-2";
  import Trophy from "@lucide/svelte/icons/trophy";
  import { commands, type FriendView } from "../../backend/commands";
  import type { Action } from "../../controls/action";
  import Confirm from "../../controls/Confirm.svelte";
  import MenuSheet from "../../controls/MenuSheet.svelte";
  import { isolated } from "../../controls/words";
  import { friends } from "../../services/friends.svelte";
  import { notices } from "../../services/notices.svelte";
  import SendSheet from "./SendSheet.svelte";
  import type { FriendState, GameSheet } from "./state.svelte";

  interface Props {
    sitting: FriendState;
    view: FriendView;
    ondeleted: () => void;
  }

  const { sitting, view, ondeleted }: Props = $props();

  const { sheet } = $derived(sitting);
  const friend = $derived(isolated(view.friend));
  const opens = (next: GameSheet) => (): void => {
    sitting.sheet = next;
  };
  function onclose(): void {
    sitting.sheet = undefined;
  }

  const whilePlaying: Action[] = $derived([
    {
      label: view.willOfferDraw ? "Do not offer a draw" : "Offer a draw",
      Icon: Handshake,
      disabled: view.hasOfferedDraw || view.plies === 0,
      run: () => sitting.act({ kind: "offer-draw", isOffered: !view.willOfferDraw }),
    },
    { label: "Resign", Icon: Flag, run: opens("resign") },
    { label: "My friend resigned", Icon: Trophy, run: opens("friend-resigned") },
    { label: "We agreed a draw", Icon: Equal, run: opens("friend-agreed") },
  ]);
  const menu: Action[] = $derived([
    { label: "Paste a message", Icon: ClipboardPaste, run: friends.paste },
    { label: "Flip the board", Icon: ArrowDownUp, run: () => (sitting.flipped = !sitting.flipped) },
    ...(view.ending ? [] : whilePlaying),
    { label: "Delete this game", Icon: Trash, run: opens("delete") },
  ]);
</script>

{#if sheet === "more"}
  <MenuSheet actions={menu} {onclose} />
{:else if sheet === "send" || sheet === "copied"}
  <SendSheet game={view} isCopied={sheet === "copied"} {onclose} />
{:else if sheet === "resign"}
  <Confirm
    title="Resign this game?"
    text="{friend} will win."
    yes="Resign and send"
    no="Keep playing"
    danger
    onconfirm={() => sitting.send({ kind: "resign" })}
    {onclose}
  />
{:else if sheet === "friend-resigned"}
  <Confirm
    title="End the game as a win?"
    text="This is for when {friend} has resigned in words, and not from the app."
    yes="End the game"
    no="Keep playing"
    onconfirm={() => sitting.act({ kind: "friend-resigned" })}
    {onclose}
  />
{:else if sheet === "friend-agreed"}
  <Confirm
    title="End the game as a draw?"
    text="This is for when {friend} has agreed in words, and not from the app."
    yes="End the game"
    no="Keep playing"
    onconfirm={() => sitting.act({ kind: "friend-agreed" })}
    {onclose}
  />
{:else if sheet === "delete"}
  <Confirm
    title="Delete this game?"
    text={view.stage === "over"
      ? "It still counts in your record."
      : `${friend} is not told, and their next message brings it back.`}
    yes="Delete"
    no="Keep it"
    danger
    onconfirm={() => commands.deleteFriendGame(view.game).then(ondeleted, notices.report)}
    {onclose}
  />
{/if}
