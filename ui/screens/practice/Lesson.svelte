<!-- A lesson: its few sentences, a demonstration a step at a time, and then its exercises. -->
<script lang="ts" module>
  class Bookmark {
    /** The demonstration's step, or -1 for the words before it. */
    step = $state(-1);
    exercise: number | undefined = $state();
  }
</script>

<script lang="ts">
  import List from "@lucide/svelte/icons/list";
  import { onDestroy } from "svelte";
  import { commands, type LessonDrill, type LessonView } from "../../backend/commands";
  import BoardAndPanel from "../../board/BoardAndPanel.svelte";
  import { Playback } from "../../board/playback.svelte";
  import { remembered } from "../../services/memory";
  import { phrase, say, t } from "../../words/say";
  import { host } from "../shared/board-host";
  import Panel from "../shared/Panel.svelte";
  import DrillSheet from "./DrillSheet.svelte";
  import Hunt from "./Hunt.svelte";
  import SceneBoard from "./SceneBoard.svelte";
  import TaskScreen from "./TaskScreen.svelte";
  import type { WayOn } from "./way-on";

  interface Props {
    name: string;
    lesson: LessonView;
    /** For a step of something longer: what follows its last exercise. */
    onward?: WayOn;
    /** Goes on to the lesson after this one. */
    onnext: (name: string) => void;
    onlesson: (name: string) => void;
    onback: () => void;
  }

  const { name, lesson, onward, onnext, onlesson, onback }: Props = $props();

  const bookmark = remembered("lesson", () => new Bookmark());
  const playback = new Playback(host);

  /** Those that the sheet is open on. */
  let choices: LessonDrill[] | undefined = $state.raw();
  /** As they stood when this exercise began. */
  let drills = $derived(lesson.drills);

  const isClassic = $derived(lesson.drills.length > 0);
  const { step, exercise } = $derived(bookmark);
  const shown = $derived(lesson.demo[Math.max(step, 0)]);
  const isPointing = $derived(step >= 0 && (!playback.frame || playback.isAtEnd));
  const hunt = $derived(exercise === undefined ? undefined : lesson.hunts[exercise]);
  const place = $derived(
    t("practice-exercise-place", { number: (exercise ?? 0) + 1, total: lesson.exercises }),
  );
  const next: WayOn = $derived.by(() => {
    const following = after(exercise ?? 0);
    if (following < lesson.exercises)
      return { label: phrase("practice-next-exercise"), run: () => begin(following) };
    if (onward) return onward;
    return {
      label: lesson.next ? phrase("practice-next-lesson") : phrase("practice-finish"),
      run: () => (lesson.next ? onnext(lesson.next.name) : onback()),
    };
  });

  /** A drill that is still to do comes first, wherever it stands. */
  function after(current: number): number {
    const open = drills.flatMap(({ isDone }, index) => (isDone ? [] : [index]));
    const others = open.filter((index) => index !== current);
    if (others.length > 0) return others.find((index) => index > current) ?? Math.min(...others);
    return open.length > 0 ? lesson.exercises : current + 1;
  }

  async function readDrills(): Promise<LessonDrill[]> {
    if (isClassic) drills = (await commands.lesson(name)).drills;
    return drills;
  }

  function begin(index: number): void {
    bookmark.exercise = index;
    void readDrills();
  }

  async function choose(): Promise<void> {
    choices = await readDrills();
  }

  function goTo(to: number): void {
    const [from, next] = [shown, lesson.demo[to]];
    playback.stop();
    const isForward = to > step;
    bookmark.step = to;
    if (isForward && from && next?.leadIn.length)
      playback.play(from.scene.frame, [...next.leadIn, next.scene.frame], { stay: true });
  }

  onDestroy(() => playback.stop());

  /** Carries on where the player left off, or starts a finished lesson again. */
  function practise(): void {
    const firstOpen = drills.findIndex(({ isDone }) => !isDone);
    begin(isClassic ? Math.max(firstOpen, 0) : lesson.solved % lesson.exercises);
  }
</script>

{#snippet chooser()}
  <button
    type="button"
    class="button plain"
    aria-label={t("practice-choose-drill")}
    title={t("practice-choose-drill")}
    onclick={choose}
  >
    <List size={20} />
  </button>
{/snippet}

{#if exercise !== undefined && hunt && shown}
  {#key exercise}
    <Hunt
      lesson={name}
      index={exercise}
      {hunt}
      frame={(lesson.demo[0] ?? shown).scene.frame}
      title={say(lesson.title)}
      {place}
      {next}
      {onback}
    />
  {/key}
{:else if exercise !== undefined}
  <TaskScreen
    request={{ kind: "exercise", lesson: name, index: exercise - lesson.hunts.length }}
    title={lesson.title}
    {place}
    onward={next}
    tool={isClassic ? chooser : undefined}
    {onlesson}
    {onback}
  />
{:else if shown}
  <BoardAndPanel>
    {#snippet board()}
      <SceneBoard
        {host}
        frame={playback.frame ?? shown.scene.frame}
        bottom={lesson.player}
        lit={isPointing ? shown.scene.lit : []}
        arrows={isPointing ? shown.scene.arrows : []}
        numbered={lesson.usesNumbers}
      />
    {/snippet}
    <Panel
      title={say(lesson.title)}
      place={step < 0
        ? undefined
        : t("practice-step-place", { number: step + 1, total: lesson.demo.length })}
      {onback}
    >
      <p aria-live="polite">{say(step < 0 ? lesson.text : shown.text)}</p>
      {#snippet buttons()}
        {#if step >= 0}
          <button type="button" class="button" onclick={() => goTo(step - 1)}>
            {t("practice-previous-step")}
          </button>
        {:else if isClassic}
          <button type="button" class="button" onclick={choose}>
            {t("practice-choose-drill")}
          </button>
        {:else}
          <button type="button" class="button" onclick={practise}>
            {t("practice-skip-to-exercises")}
          </button>
        {/if}
        <button
          type="button"
          class="button primary"
          onclick={step + 1 < lesson.demo.length ? () => goTo(step + 1) : practise}
        >
          {step < 0
            ? t("practice-show-me")
            : step + 1 < lesson.demo.length
              ? t("practice-next-step")
              : t("practice-your-turn")}
        </button>
      {/snippet}
    </Panel>
  </BoardAndPanel>
{/if}

{#if choices}
  <DrillSheet drills={choices} onpick={begin} onclose={() => (choices = undefined)} />
{/if}
