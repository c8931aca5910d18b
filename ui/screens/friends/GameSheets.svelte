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
  import { friends } from "../../services/friends.svelte";
  import { notices } from "../../services/notices.svelte";
  import { isolated } from "../../words/formats";
  import { say, t } from "../../words/say";
  import SendSheet from "./SendSheet.svelte";
  import type { FriendState, GameSheet } from "./state.svelte";

  interface Props {
    sitting: FriendState;
    view: FriendView;
    ondeleted: () => void;
  }

  const { sitting, view, ondeleted }: Props = $props();

  const { sheet } = $derived(sitting);
  const name = $derived(isolated(say(view.friend)));
  const opens = (next: GameSheet) => (): void => {
    sitting.sheet = next;
  };
  function onclose(): void {
    sitting.sheet = undefined;
  }

  const whilePlaying: Action[] = $derived([
    {
      label: view.willOfferDraw ? t("friends-withdraw-offer") : t("friends-offer-draw"),
      Icon: Handshake,
      disabled: view.hasOfferedDraw || view.plies === 0,
      run: () => sitting.act({ kind: "offer-draw", isOffered: !view.willOfferDraw }),
    },
    { label: t("friends-resign"), Icon: Flag, run: opens("resign") },
    { label: t("friends-they-resigned"), Icon: Trophy, run: opens("friend-resigned") },
    { label: t("friends-we-agreed"), Icon: Equal, run: opens("friend-agreed") },
  ]);
  const menu: Action[] = $derived([
    { label: t("friends-paste"), Icon: ClipboardPaste, run: friends.paste },
    {
      label: t("friends-flip"),
      Icon: ArrowDownUp,
      run: () => (sitting.flipped = !sitting.flipped),
    },
    ...(view.ending ? [] : whilePlaying),
    { label: t("friends-delete"), Icon: Trash, run: opens("delete") },
  ]);
</script>

{#if sheet === "more"}
  <MenuSheet actions={menu} {onclose} />
{:else if sheet === "send" || sheet === "copied"}
  <SendSheet game={view} isCopied={sheet === "copied"} {onclose} />
{:else if sheet === "resign"}
  <Confirm
    title={t("friends-resign-title")}
    text={t("friends-resign-text", { name })}
    yes={t("friends-resign-and-send")}
    no={t("friends-keep-playing")}
    danger
    onconfirm={() => sitting.send({ kind: "resign" })}
    {onclose}
  />
{:else if sheet === "friend-resigned"}
  <Confirm
    title={t("friends-end-as-win")}
    text={t("friends-end-as-win-text", { name })}
    yes={t("friends-end")}
    no={t("friends-keep-playing")}
    onconfirm={() => sitting.act({ kind: "friend-resigned" })}
    {onclose}
  />
{:else if sheet === "friend-agreed"}
  <Confirm
    title={t("friends-end-as-draw")}
    text={t("friends-end-as-draw-text", { name })}
    yes={t("friends-end")}
    no={t("friends-keep-playing")}
    onconfirm={() => sitting.act({ kind: "friend-agreed" })}
    {onclose}
  />
{:else if sheet === "delete"}
  <Confirm
    title={t("friends-delete-title")}
    text={view.stage === "over"
      ? t("friends-delete-finished")
      : t("friends-delete-unfinished", { name })}
    yes={t("common-delete")}
    no={t("friends-keep")}
    danger
    onconfirm={() => commands.deleteFriendGame(view.game).then(ondeleted, notices.report)}
    {onclose}
  />
{/if}
