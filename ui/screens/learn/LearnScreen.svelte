<script lang="ts">
  import { messageOf } from "../../backend/errors";
  import * as backend from "../../backend/practice";
  import type { TaskRequest } from "../../backend/types";
  import Page from "../../controls/Page.svelte";
  import { navigation } from "../../shell/navigation.svelte";
  import TaskScreen from "../practice/TaskScreen.svelte";
  import Contents from "./Contents.svelte";
  import Lesson from "./Lesson.svelte";

  let drill: { request: TaskRequest; title: string } | undefined = $state.raw();

  const leaveDrill = (): void => (drill = undefined);
</script>

{#snippet failed(error: unknown)}
  <Page title="Learn">
    <p class="problem" role="alert">The course could not be opened: {messageOf(error)}.</p>
  </Page>
{/snippet}

{#if navigation.lesson}
  {#await backend.lesson(navigation.lesson) then lesson}
    {#key lesson}
      <Lesson name={navigation.lesson} {lesson} />
    {/key}
  {:catch error}
    {@render failed(error)}
  {/await}
{:else if drill}
  <TaskScreen
    {...drill}
    next={drill.request.kind === "classic" ? { label: "Done", run: leaveDrill } : undefined}
    onback={leaveDrill}
  />
{:else}
  {#await backend.course() then course}
    <Contents {course} ondrill={(request, title) => (drill = { request, title })} />
  {:catch error}
    {@render failed(error)}
  {/await}
{/if}
