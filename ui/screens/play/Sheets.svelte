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
  import { t } from "../../words/say";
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
  const { player: side } = $derived(play);
  const name = $derived(called(play, side));
  const other = $derived(called(play, opponent(side)));
  const resignFor = $derived(
    name ? t("playsheets-resign-for-name", { name }) : t("playsheets-resign-for-side", { side }),
  );

  const menu: Action[] = $derived([
    { label: t("play-how-to-play"), Icon: CircleHelp, run: () => (play.sheet = "how-to-play") },
    { label: t("playsheets-flip"), Icon: ArrowDownUp, run: () => (play.flipped = !play.flipped) },
    {
      label: coachMode ? t("playsheets-coach-off") : t("playsheets-coach-on"),
      Icon: GraduationCap,
      run: () => settings.change({ coachMode: !coachMode }),
    },
    { label: t("playsheets-open-in-study"), Icon: Microscope, run: onstudy },
    { label: t("playsheets-paste"), Icon: ClipboardPaste, run: friends.paste },
    { label: t("common-redo"), Icon: Redo, disabled: !canRedo, run: () => play.redo() },
    {
      label: sound ? t("playsheets-mute") : t("playsheets-sound-on"),
      Icon: sound ? VolumeOff : Volume,
      run: () => settings.change({ sound: !sound }),
    },
    { label: t("common-settings"), Icon: Settings, run: onsettings },
    {
      label: t("playsheets-offer-draw"),
      Icon: Handshake,
      disabled: !play.isPlayerTurn,
      run: computer ? () => play.offerDraw() : () => (play.sheet = "draw"),
    },
    {
      label: t("playsheets-resign"),
      Icon: Flag,
      disabled: ending !== null,
      run: () => (play.sheet = "resign"),
    },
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
    title={computer ? t("playsheets-resign-game") : resignFor}
    text={other
      ? t("playsheets-name-will-win", { name: other })
      : t("playsheets-side-will-win", { side: opponent(side) })}
    yes={t("playsheets-resign")}
    no={t("playsheets-keep-playing")}
    danger
    onconfirm={() => play.resign()}
    {onclose}
  />
{:else if sheet === "draw"}
  <Confirm
    title={name
      ? t("playsheets-name-offers-draw", { name })
      : t("playsheets-side-offers-draw", { side })}
    text={other
      ? t("playsheets-ask-name", { name: other })
      : t("playsheets-ask-side", { side: opponent(side) })}
    yes={t("playsheets-accept-draw")}
    no={t("playsheets-decline-draw")}
    onconfirm={() => play.offerDraw()}
    {onclose}
  />
{/if}
