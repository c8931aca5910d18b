<!-- How far the player is in the course, and the lesson that it goes on with. -->
<script lang="ts">
  import type { LessonRow } from "../../backend/commands";
  import { say, t } from "../../words/say";
  import BoardPicture from "../shared/BoardPicture.svelte";
  import Invitation from "../shared/Invitation.svelte";
  import { isDone } from "./progress";

  interface Props {
    lessons: LessonRow[];
    next: LessonRow | undefined;
    onlesson: (name: string) => void;
    onpuzzles: () => void;
  }

  const { lessons, next, onlesson, onpuzzles }: Props = $props();

  const done = $derived(lessons.filter(isDone).length);
</script>

{#if next}
  <Invitation
    title={say(next.title)}
    detail={t("learn-up-next", { done, total: lessons.length })}
    action={lessons.some(({ solved }) => solved > 0) ? t("learn-continue") : t("learn-begin")}
    onclick={() => onlesson(next.name)}
  >
    {#snippet picture()}
      <BoardPicture frame={next.cover.frame} arrows={next.cover.arrows} />
    {/snippet}
    <progress value={done} max={lessons.length} aria-label={t("learn-lessons-done")}></progress>
  </Invitation>
{:else}
  <Invitation
    piece="red-king"
    title={t("learn-finished")}
    detail={t("learn-finished-detail")}
    action={t("learn-go-to-puzzles")}
    onclick={onpuzzles}
  />
{/if}
