<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { commands } from "../../backend/commands";
  import Page from "../../controls/Page.svelte";
  import { explain } from "../../services/errors";
  import { t } from "../../words/say";
  import Lesson from "./Lesson.svelte";

  const props: Omit<ComponentProps<typeof Lesson>, "lesson"> = $props();
</script>

{#await commands.lesson(props.name) then lesson}
  <Lesson {lesson} {...props} />
{:catch error}
  <Page title={t("common-learn")} onback={props.onback}>
    <p class="problem" role="alert">{t("practice-lesson-unopened", { cause: explain(error) })}</p>
  </Page>
{/await}
