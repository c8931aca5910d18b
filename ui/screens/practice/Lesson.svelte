<!-- A lesson: its few sentences, a demonstration a step at a time, and then its exercises. -->
<script lang="ts" module>
  class Bookmark {
    /** The demonstration's step, or -1 for the words before it. */
    step = $state(-1);
    exercise: number | undefined = $state();
  }
</script>

<script lang="ts">
  import type { LessonView, TaskRequest } from "../../backend/commands";
  import Board from "../../board/Board.svelte";
  import BoardAndPanel from "../../board/BoardAndPanel.svelte";
  import { remembered } from "../../services/memory";
  import { host } from "../shared/board-host";
  import Panel from "./Panel.svelte";
  import TaskScreen from "./TaskScreen.svelte";

  interface Props {
    name: string;
    lesson: LessonView;
    /** Goes on to the lesson after this one. */
    onnext: (name: string) => void;
    onlesson: (name: string) => void;
    onback: () => void;
  }

  const { name, lesson, onnext, onlesson, onback }: Props = $props();

  const bookmark = remembered("lesson", () => new Bookmark());
  let steppedForward = $state(false);

  const { step, exercise } = $derived(bookmark);
  const shown = $derived(lesson.demo[Math.max(step, 0)]);
  const request: TaskRequest | undefined = $derived(
    exercise === undefined ? undefined : { kind: "exercise", lesson: name, index: exercise },
  );
  const next = $derived.by(() => {
    const following = (exercise ?? 0) + 1;
    if (following < lesson.exercises)
      return { label: "Next exercise", run: () => (bookmark.exercise = following) };
    return {
      label: lesson.next ? "Next lesson" : "Finish",
      run: () => (lesson.next ? onnext(lesson.next.name) : onback()),
    };
  });

  function goTo(to: number): void {
    steppedForward = to > step;
    bookmark.step = to;
  }

  /** Carries on where the player left off, or starts a finished lesson again. */
  function practise(): void {
    bookmark.exercise = lesson.solved % lesson.exercises;
  }
</script>

{#if request?.kind === "exercise"}
  <TaskScreen
    {request}
    title={lesson.title}
    place="{request.index + 1} of {lesson.exercises}"
    {next}
    {onlesson}
    {onback}
  />
{:else if shown}
  <BoardAndPanel>
    {#snippet board()}
      <Board
        {host}
        frame={shown.frame}
        animate={steppedForward}
        bottom={lesson.player}
        arrows={step < 0 ? [] : shown.arrows}
        numbered
      />
    {/snippet}
    <Panel
      title={lesson.title}
      place={step < 0 ? undefined : `Watch: ${step + 1} of ${lesson.demo.length}`}
      {onback}
    >
      <p aria-live="polite">{step < 0 ? lesson.text : shown.text}</p>
      {#snippet buttons()}
        <button type="button" class="button" onclick={step < 0 ? practise : () => goTo(step - 1)}>
          {step < 0 ? "Skip to exercises" : "Previous"}
        </button>
        <button
          type="button"
          class="button primary"
          onclick={step + 1 < lesson.demo.length ? () => goTo(step + 1) : practise}
        >
          {step < 0 ? "Show me" : step + 1 < lesson.demo.length ? "Next" : "Your turn"}
        </button>
      {/snippet}
    </Panel>
  </BoardAndPanel>
{/if}
