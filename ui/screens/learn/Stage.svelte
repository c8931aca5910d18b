<!-- One stage of the course: its lessons as stops on a path that winds back and forth. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import type { LessonRow } from "../../backend/commands";
  import { say, t } from "../../words/say";
  import BoardPicture from "../shared/BoardPicture.svelte";
  import Pips from "../shared/Pips.svelte";
  import { isDone } from "./progress";

  const NARROWEST_STOP_REM = 6.25;
  const MOST_COLUMNS = 5;

  interface Props {
    title: string;
    lessons: LessonRow[];
    /** The number of its first lesson in the whole course. */
    first: number;
    /** The name of the lesson that the course goes on with. */
    next: string | undefined;
    onlesson: (name: string) => void;
  }

  const { title, lessons, first, next, onlesson }: Props = $props();

  let width = $state(0);

  /** As few rows as will fit, filled evenly. */
  const columns = $derived.by(() => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const fit = Math.min(MOST_COLUMNS, Math.max(1, Math.floor(width / (NARROWEST_STOP_REM * rem))));
    return Math.ceil(lessons.length / Math.ceil(lessons.length / fit));
  });
  const done = $derived(lessons.filter(isDone).length);
</script>

<section class="card">
  <header>
    <h2>{title}</h2>
    <span class={["muted", { finished: done === lessons.length }]}>
      {t("learn-stage-done", { done, total: lessons.length })}
    </span>
  </header>
  <ol class={{ single: columns === 1 }} style:--columns={columns} bind:clientWidth={width}>
    {#each lessons as lesson, index (lesson.name)}
      {const row = $derived(Math.floor(index / columns))}
      {const along = $derived(index % columns)}
      <li
        class={{
          back: row % 2 === 1,
          turns: along === columns - 1,
          done: isDone(lesson),
          next: lesson.name === next,
        }}
        style:grid-row={row + 1}
        style:grid-column={row % 2 === 1 ? columns - along : along + 1}
      >
        <button
          type="button"
          aria-current={lesson.name === next ? "step" : undefined}
          onclick={() => onlesson(lesson.name)}
        >
          <span class="words">
            <strong>{say(lesson.title)}</strong>
            <span class="unseen"
              >{t("learn-exercises-done", { done: lesson.solved, total: lesson.exercises })}</span
            >
            <Pips done={lesson.solved} of={lesson.exercises} />
          </span>
          <span class="picture">
            <BoardPicture frame={lesson.cover.frame} arrows={lesson.cover.arrows} />
            {#if isDone(lesson)}
              <span class="badge" role="img" aria-label={t("learn-lesson-done")}>
                <Check size={16} strokeWidth={3.5} />
              </span>
            {:else}
              <span class="badge">{first + index}</span>
            {/if}
          </span>
        </button>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    container-type: inline-size;
    padding: var(--space-3) var(--space-2) var(--space-2);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 var(--space-3);
    padding: 0 var(--space-2) var(--space-2);
  }

  h2 {
    font-size: var(--text-large);
  }

  .finished {
    color: var(--success);
    font-weight: 600;
  }

  ol {
    --picture: clamp(72px, 14.5cqw, 124px);
    --track: 6px;
    --above: var(--space-3);
    /* Where the path's upper edge passes behind a picture. */
    --level: calc(var(--above) + (var(--picture) - var(--track)) / 2);
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    padding: 0 var(--space-2);
    list-style: none;
  }

  li {
    --path: var(--line);
    position: relative;
  }

  li.done {
    --path: var(--success);
  }

  /* The way on to the next stop: straight, or at a row's end round to the stop below. */
  li:not(:last-child)::before {
    content: "";
    position: absolute;
    top: var(--level);
    left: 50%;
    width: 100%;
    border: 0 solid var(--path);
    border-top-width: var(--track);
  }

  li.back:not(:last-child)::before {
    transform: scaleX(-1);
    transform-origin: left;
  }

  li.turns:not(:last-child)::before {
    width: calc(50% + var(--track));
    height: calc(100% + var(--track));
    border-width: var(--track) var(--track) var(--track) 0;
    border-radius: 0 28px 28px 0;
  }

  button {
    position: relative;
    z-index: 1;
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    justify-content: start;
    gap: var(--space-2);
    width: 100%;
    padding: var(--above) 6px var(--space-3);
    border-radius: var(--radius);
    outline-offset: -2px;
  }

  .picture {
    position: relative;
    border-radius: min(10px, var(--picture) / 9);
    transition: transform var(--quick);
  }

  .next .picture {
    box-shadow:
      0 0 0 3px var(--surface),
      0 0 0 6px var(--accent);
  }

  button:active .picture {
    transform: scale(0.96);
  }

  @media (hover: hover) {
    button:hover:not(:active) .picture {
      transform: scale(1.05);
    }
  }

  .badge {
    position: absolute;
    top: -10px;
    left: -10px;
    display: grid;
    place-items: center;
    width: 28px;
    height: 28px;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--line);
    font-size: 13px;
    font-weight: 700;
  }

  .next .badge {
    background: var(--accent);
    color: var(--on-accent);
  }

  .done .badge {
    background: var(--success);
    color: var(--on-accent);
  }

  .words {
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    gap: 6px;
    min-width: 0;
  }

  .words > :global(.pips) {
    width: calc(var(--picture) * 0.8);
  }

  strong {
    font-size: clamp(var(--text-small), 2.1cqw, 1rem);
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .next strong {
    color: var(--accent);
  }

  /* With large text on a phone the path runs straight down, and the titles stand beside it. */
  .single button {
    flex-direction: row-reverse;
    align-items: start;
    justify-content: left;
    gap: var(--space-4);
    text-align: left;
  }

  .single .words {
    flex-direction: column;
    align-items: start;
  }

  .single li.turns:not(:last-child)::before {
    left: calc(6px + (var(--picture) - var(--track)) / 2);
    width: 0;
    border-width: 0 var(--track) 0 0;
    border-radius: 0;
    transform: none;
  }
</style>
