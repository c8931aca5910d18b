<script lang="ts">
  import ArrowDownUp from "@lucide/svelte/icons/arrow-down-up";
  import BookOpen from "@lucide/svelte/icons/book-open";
  import BookPlus from "@lucide/svelte/icons/book-plus";
  import ClipboardList from "@lucide/svelte/icons/clipboard-list";
  import Copy from "@lucide/svelte/icons/copy";
  import Crown from "@lucide/svelte/icons/crown";
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import FilePlus from "@lucide/svelte/icons/file-plus";
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import Grid from "@lucide/svelte/icons/grid-2x2-plus";
  import MoveUpRight from "@lucide/svelte/icons/move-up-right";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Save from "@lucide/svelte/icons/save";
  import Share from "@lucide/svelte/icons/share-2";
  import type { StudyView } from "../../backend/commands";
  import ActionRow from "../../controls/ActionRow.svelte";
  import type { Action } from "../../controls/action";
  import MenuSheet from "../../controls/MenuSheet.svelte";
  import { screen } from "../../controls/screen";
  import { phrase } from "../../words/say";
  import BallotSheet from "../shared/BallotSheet.svelte";
  import { desk } from "./desk.svelte";
  import MoveSheet from "./MoveSheet.svelte";
  import OwnLineSheet from "./OwnLineSheet.svelte";
  import ShareSheet from "./ShareSheet.svelte";
  import { study } from "./state.svelte";
  import type { WaysOut } from "./ways-out";

  interface Props {
    view: StudyView;
    waysOut: WaysOut;
    ondraw: () => void;
  }

  const { view, waysOut, ondraw }: Props = $props();

  let sheet: "move" | "more" | "share" | "ballots" | "line" | "play" | undefined = $state();
  const onclose = (): void => (sheet = undefined);

  const draw: Action = { label: phrase("study-draw"), Icon: MoveUpRight, run: () => ondraw() };
  const roomy = $derived(screen.roomy.current);

  const row: Action[] = $derived([
    {
      label: phrase("study-review"),
      Icon: GraduationCap,
      disabled: study.tree.paragraphs.length === 0,
      run: waysOut.onreview,
    },
    { label: phrase("study-edit"), Icon: Pencil, run: () => (sheet = "move") },
    ...(roomy ? [draw] : []),
    {
      label: phrase("study-set-up"),
      Icon: Grid,
      run: () => desk.arrange(desk.setUp ?? view.frame),
    },
    { label: phrase("common-more"), Icon: Ellipsis, run: () => (sheet = "more") },
  ]);

  const menu: Action[] = $derived([
    { label: phrase("study-save"), Icon: Save, run: () => (study.form = "save") },
    { label: phrase("study-details"), Icon: ClipboardList, run: () => (study.form = "details") },
    ...(roomy ? [] : [{ ...draw, label: phrase("study-draw-marks") }]),
    { label: phrase("study-share"), Icon: Share, run: () => (sheet = "share") },
    {
      label: phrase("study-play-from-here"),
      Icon: Crown,
      disabled: view.legalMoves.length === 0,
      run: () => (sheet = "play"),
    },
    { label: phrase("study-own-line"), Icon: BookPlus, run: () => (sheet = "line") },
    { label: phrase("study-ballots"), Icon: BookOpen, run: () => (sheet = "ballots") },
    { label: phrase("study-new"), Icon: FilePlus, run: () => study.open({ subject: "blank" }) },
    {
      label: phrase("study-copy-position"),
      Icon: Copy,
      run: () => navigator.clipboard.writeText(view.fen),
    },
    {
      label: phrase("study-flip"),
      Icon: ArrowDownUp,
      run: () => desk.flip(),
    },
  ]);
</script>

<ActionRow actions={row} />

{#if sheet === "more"}
  <MenuSheet actions={menu} {onclose} />
{:else if sheet === "move"}
  <MoveSheet {view} {onclose} />
{:else if sheet === "share"}
  <ShareSheet {view} bottom={desk.bottom} {onclose} />
{:else if sheet === "ballots"}
  <BallotSheet onpick={({ number }) => study.open({ subject: { ballot: number } })} {onclose} />
{:else if sheet === "line"}
  <OwnLineSheet {onclose} />
{:else if sheet === "play"}
  {@render waysOut.playFrom({ fen: view.fen, turn: view.frame.turn }, onclose)}
{/if}
