<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import Failure from "../../controls/Failure.svelte";
  import { explain } from "../../services/errors";
  import { remembered } from "../../services/memory";
  import { t } from "../../words/say";
  import type { PlaceInGame } from "../shared/place-in-game";
  import { Bookmark } from "./bookmark.svelte";
  import CorrectionSheet from "./CorrectionSheet.svelte";
  import DetailsSheet from "./DetailsSheet.svelte";
  import { desk } from "./desk.svelte";
  import { openingFor, type Request } from "./opening";
  import PastedGame from "./PastedGame.svelte";
  import PositionEditor from "./PositionEditor.svelte";
  import SaveSheet from "./SaveSheet.svelte";
  import StudyBoard from "./StudyBoard.svelte";
  import { study } from "./state.svelte";
  import type { WaysOut } from "./ways-out";

  interface Props extends Request, WaysOut {
    analyseAt?: PlaceInGame;
  }

  const { subject, list, fen, sheet, analyseAt, ...waysOut }: Props = $props();

  const bookmark = remembered("study", () => new Bookmark(analyseAt ? "engine" : "moves"));
  const load = (): Promise<void> =>
    study.load(openingFor({ subject, list, fen, sheet }), analyseAt);
  let loading = $state.raw(untrack(load));

  onDestroy(() => study.sendTyping());
</script>

{#await loading then}
  <h1 class="unseen">{t("common-study")}</h1>
  {#if study.view}
    {#if desk.isSettingUp}
      <PositionEditor onBoard={study.view.frame} />
    {:else}
      <StudyBoard view={study.view} {bookmark} {waysOut} />
      <PastedGame />
    {/if}
    {#if study.waiting}
      <SaveSheet
        view={study.view}
        next={study.waiting}
        onclose={() => (study.waiting = undefined)}
      />
    {:else if study.view.sheet.asks && study.view.sheet.lost}
      <CorrectionSheet lost={study.view.sheet.lost} />
    {:else if study.form === "save"}
      <SaveSheet view={study.view} onclose={() => (study.form = undefined)} />
    {:else if study.form === "details"}
      <DetailsSheet view={study.view} onclose={() => (study.form = undefined)} />
    {/if}
  {/if}
{:catch error}
  <Failure title={t("study-failed")} cause={explain(error)} onretry={() => (loading = load())} />
{/await}
