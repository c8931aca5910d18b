<script lang="ts">
  import type { CourseView, TaskRequest } from "../../backend/commands";
  import LinkList from "../../controls/LinkList.svelte";
  import Page from "../../controls/Page.svelte";
  import { type Phrase, say, t } from "../../words/say";
  import Columns from "../shared/Columns.svelte";
  import HowToPlay from "../shared/HowToPlay.svelte";
  import Drills from "./Drills.svelte";
  import { isDone } from "./progress";
  import Stage from "./Stage.svelte";
  import UpNext from "./UpNext.svelte";

  interface Props {
    course: CourseView;
    onlesson: (name: string) => void;
    ontask: (request: TaskRequest, title: Phrase) => void;
    onpuzzles: () => void;
    onopenings: () => void;
    onproblems: () => void;
  }

  const { course, onlesson, ontask, onpuzzles, onopenings, onproblems }: Props = $props();

  let showsHelp = $state(false);

  const { lessons } = $derived(course);
  const next = $derived(lessons.find((lesson) => !isDone(lesson)));
  const stages = $derived(new Set(lessons.map(({ stage }) => say(stage))));
</script>

<Page title={t("common-learn")} wide>
  <Columns>
    <UpNext {lessons} {next} {onlesson} {onpuzzles} />
    <LinkList
      links={[
        {
          title: t("learn-how-to-play"),
          detail: t("learn-how-to-play-detail"),
          open: () => (showsHelp = true),
        },
      ]}
    />
    {#each stages as title (title)}
      <Stage
        {title}
        lessons={lessons.filter(({ stage }) => say(stage) === title)}
        first={lessons.findIndex(({ stage }) => say(stage) === title) + 1}
        next={next?.name}
        {onlesson}
      />
    {/each}
    {#snippet aside()}
      <LinkList
        title={t("learn-for-club-players")}
        links={[
          {
            title: t("learn-openings"),
            detail: t("learn-openings-detail"),
            open: onopenings,
          },
          {
            title: t("learn-problem-books"),
            detail: t("learn-problem-books-detail"),
            open: onproblems,
          },
        ]}
      />
      <Drills {course} {ontask} {onlesson} />
    {/snippet}
  </Columns>
</Page>

{#if showsHelp}
  <HowToPlay onclose={() => (showsHelp = false)} />
{/if}
