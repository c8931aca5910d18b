<!-- Whichever sheet is open over Play. -->
<script lang="ts">
  import ArrowDownUp from "@lucide/svelte/icons/arrow-down-up";
  import CircleHelp from "@lucide/svelte/icons/circle-question-mark";
  import ClipboardPaste from "@lucide/svelte/icons/clipboard-paste";
  import Flag from "@lucide/svelte/icons/flag";
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import Handshake from "@lucide/svelte/icons/handshake";
  import Microscope from "@lucide/svelte/icons/microscope";
  import Redo from "@lucide/svelte/icons/redo-2";
  import Settings from "@lucide/svelte/icons/settings";
  import Volume from "@lucide/svelte/icons/volume-2";
  import VolumeOff from "@lucide/svelte/icons/volume-x";
  import { opponent } from "../../board/pieces";
  import type { Action } from "../../controls/action";
  import Confirm from "../../controls/Confirm.svelte";
  import MenuSheet from "../../controls/MenuSheet.svelte";
  import { friends } from "../../services/friends.svelte";
  import { settings } from "../../services/settings.svelte";
  import NewGameSheet from "./NewGameSheet.svelte";
  import type { PlayState } from "./state.svelte";
  import { called } from "./words";

  interface Props {
    play: PlayState;
    onstudy: () => void;
    onsettings: () => void;
  }

  const { play, onstudy, onsettings }: Props = $props();

  const { sheet } = $derived(play);
  const onclose = (): void => play.closeSheet();

  const loadHelp = () => import("../shared/HowToPlay.svelte");
  const loadOpponent = () => import("./OpponentSheet.svelte");

  const { computer, ending, canRedo } = $derived(play.game);
  const { sound, coachMode } = $derived(settings.values);
  const player = $derived(called(play, play.player));
  const other = $derived(called(play, opponent(play.player)));

  const menu: Action[] = $derived([
    { label: "How to play", Icon: CircleHelp, run: () => (play.sheet = "how-to-play") },
    { label: "Flip the board", Icon: ArrowDownUp, run: () => (play.flipped = !play.flipped) },
    {
      label: coachMode ? "Turn coach mode off" : "Turn coach mode on",
      Icon: GraduationCap,
      run: () => settings.change({ coachMode: !coachMode }),
    },
    { label: "Open in Study", Icon: Microscope, run: onstudy },
    { label: "Paste a friend's message", Icon: ClipboardPaste, run: friends.paste },
    { label: "Redo", Icon: Redo, disabled: !canRedo, run: () => play.redo() },
    {
      label: sound ? "Mute" : "Turn sound on",
      Icon: sound ? VolumeOff : Volume,
      run: () => settings.change({ sound: !sound }),
    },
    { label: "Settings", Icon: Settings, run: onsettings },
    {
      label: "Offer a draw",
      Icon: Handshake,
      disabled: !play.isPlayerTurn,
      run: computer ? () => play.offerDraw() : () => (play.sheet = "draw"),
    },
    { label: "Resign", Icon: Flag, disabled: ending !== null, run: () => (play.sheet = "resign") },
  ]);
</script>

{#if sheet === "how-to-play"}
  {#await loadHelp() then { default: HowToPlay }}
    <HowToPlay {onclose} />
  {/await}
{:else if sheet === "new-game"}
  <NewGameSheet {play} level={play.offeredLevel} {onclose} />
{:else if sheet === "opponent" && play.level}
  {#await loadOpponent() then { default: OpponentSheet }}
    <OpponentSheet {play} level={play.level} {onclose} />
  {/await}
{:else if sheet === "more"}
  <MenuSheet actions={menu} {onclose} />
{:else if sheet === "resign"}
  <Confirm
    title={computer ? "Resign this game?" : `Resign for ${player}?`}
    text="{other} will win."
    yes="Resign"
    no="Keep playing"
    danger
    onconfirm={() => play.resign()}
    {onclose}
  />
{:else if sheet === "draw"}
  <Confirm
    title="{player} offers a draw"
    text="{other}, do you accept?"
    yes="Accept the draw"
    no="Play on"
    onconfirm={() => play.offerDraw()}
    {onclose}
  />
{/if}
