<script lang="ts">
  import type { CourseView, DrillRow, LessonRow, TaskRequest } from "../../backend/commands";
  import LinkList, { type Link } from "../../controls/LinkList.svelte";
  import Page from "../../controls/Page.svelte";
  import HowToPlay from "../shared/HowToPlay.svelte";
  import Invitation from "../shared/Invitation.svelte";

  interface Props {
    course: CourseView;
    onlesson: (name: string) => void;
    ontask: (request: TaskRequest, title: string) => void;
    onpuzzles: () => void;
  }

  const { course, onlesson, ontask, onpuzzles }: Props = $props();

  let showsHelp = $state(false);

  const isDone = ({ solved, exercises }: LessonRow): boolean => solved === exercises;
  const next = $derived(course.lessons.find((lesson) => !isDone(lesson)));
  const stages = $derived(new Set(course.lessons.map(({ stage }) => stage)));

  const lessonLink = (lesson: LessonRow): Link => ({
    title: lesson.title,
    note: lesson.solved > 0 ? `${lesson.solved} of ${lesson.exercises}` : undefined,
    done: isDone(lesson),
    open: () => onlesson(lesson.name),
  });

  const drillLinks = (kind: "classic" | "drill", drills: DrillRow[]): Link[] =>
    drills.map(({ name, ...row }) => ({ ...row, open: () => ontask({ kind, name }, row.title) }));
</script>

<Page title="Learn">
  {#if next}
    <Invitation
      piece="red-man"
      title={next.title}
      detail="{course.lessons.filter(isDone).length} of {course.lessons.length} lessons done"
      action={course.lessons.some(({ solved }) => solved > 0) ? "Continue" : "Begin"}
      onclick={() => onlesson(next.name)}
    />
  {:else}
    <Invitation
      piece="red-king"
      title="You have finished the course"
      detail="Puzzles and the drills below keep it sharp."
      action="Go to Puzzles"
      onclick={onpuzzles}
    />
  {/if}
  <LinkList
    title="In a hurry?"
    links={[
      {
        title: "How to play",
        detail: "The controls, rules and tips on one page",
        open: () => (showsHelp = true),
      },
    ]}
  />
  {#each stages as stage (stage)}
    <LinkList
      title={stage}
      links={course.lessons.filter((lesson) => lesson.stage === stage).map(lessonLink)}
    />
  {/each}
  <LinkList
    title="Classic endings, against perfect play"
    links={drillLinks("classic", course.classics)}
  />
  <LinkList title="Endless endings" links={drillLinks("drill", course.endless)} />
</Page>

{#if showsHelp}
  <HowToPlay onclose={() => (showsHelp = false)} />
{/if}
