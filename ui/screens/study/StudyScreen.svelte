<script lang="ts">
  import { untrack } from "svelte";
  import type { Subject } from "../../backend/commands";
  import Failure from "../../controls/Failure.svelte";
  import { explain } from "../../services/errors";
  import { remembered } from "../../services/memory";
  import { Bookmark } from "./bookmark.svelte";
  import PositionEditor from "./PositionEditor.svelte";
  import SaveSheet from "./SaveSheet.svelte";
  import StudyBoard from "./StudyBoard.svelte";
  import { study } from "./state.svelte";
  import type { WaysOut } from "./ways-out";

  const { subject, ...waysOut }: { subject?: Subject } & WaysOut = $props();

  const bookmark = remembered("study", () => new Bookmark());
  const load = (): Promise<void> => study.load(subject);
  let loading = $state.raw(untrack(load));

  function finishSetUp(fen: string | undefined): void {
    bookmark.setUp = undefined;
    if (fen) void study.open({ position: fen });
  }
</script>

{#await loading then}
  <h1 class="unseen">Study</h1>
  {#if study.view}
    {#if bookmark.setUp}
      <PositionEditor bind:setUp={bookmark.setUp} onfinish={finishSetUp} />
    {:else}
      <StudyBoard view={study.view} {bookmark} {waysOut} />
    {/if}
    {#if study.waiting}
      <SaveSheet
        view={study.view}
        next={study.waiting}
        onclose={() => (study.waiting = undefined)}
      />
    {/if}
  {/if}
{:catch error}
  <Failure
    title="Study could not be opened"
    cause={explain(error)}
    onretry={() => (loading = load())}
  />
{/await}
