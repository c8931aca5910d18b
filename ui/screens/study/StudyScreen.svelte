<script lang="ts">
  import { untrack } from "svelte";
  import { navigation } from "../../shell/navigation.svelte";
  import { notices } from "../../shell/notices.svelte";
  import type { PlayState } from "../play/state.svelte";
  import PositionEditor from "./PositionEditor.svelte";
  import SaveSheet from "./SaveSheet.svelte";
  import StudyBoard from "./StudyBoard.svelte";
  import { study } from "./state.svelte";

  const { play }: { play: PlayState } = $props();

  let loaded = $state(false);
  let settingUp = $state(false);

  study
    .load(untrack(() => navigation.takeSubject()))
    .catch(notices.report)
    .finally(() => (loaded = true));

  function finishSetUp(fen: string | undefined): void {
    settingUp = false;
    if (fen) void study.open({ position: fen });
  }
</script>

<h1 class="unseen">Study</h1>
{#if loaded && study.view}
  {#if settingUp}
    <PositionEditor fen={study.view.fen} frame={study.view.frame} onfinish={finishSetUp} />
  {:else}
    <StudyBoard view={study.view} {play} onsetup={() => (settingUp = true)} />
  {/if}
  {#if study.waiting}
    <SaveSheet view={study.view} next={study.waiting} onclose={() => (study.waiting = undefined)} />
  {/if}
{/if}
