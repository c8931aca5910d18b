<!-- The endings that are played out, with or without a lesson first. -->
<script lang="ts">
  import type { CourseView, DrillRow, TaskRequest } from "../../backend/commands";
  import Piece from "../../board/Piece.svelte";
  import { sideOf } from "../../board/pieces";
  import LinkList, { type Link } from "../../controls/LinkList.svelte";
  import { type Phrase, say, t } from "../../words/say";
  import BoardPicture from "../shared/BoardPicture.svelte";
  import { isDone } from "./progress";

  interface Props {
    course: CourseView;
    ontask: (request: TaskRequest, title: Phrase) => void;
    onlesson: (name: string) => void;
  }

  const { course, ontask, onlesson }: Props = $props();

  const link = (kind: "classic" | "drill", { name, title, goal, isBegun }: DrillRow): Link => ({
    title: say(title),
    detail: isBegun ? t("learn-carry-on") : say(goal),
    open: () => ontask({ kind, name }, title),
  });
</script>

<LinkList
  title={t("learn-classics")}
  links={course.classics.map((row) => ({ ...link("classic", row), done: row.done, row }))}
>
  {#snippet picture({ row: { start } })}
    <BoardPicture
      frame={start}
      bottom={start.turn}
      focus={start.pieces.map(({ square }) => square)}
      faint
    />
  {/snippet}
</LinkList>
<LinkList
  title={t("learn-studies")}
  links={course.studies.map((row) => ({
    title: say(row.title),
    detail: t("learn-study-detail", { count: row.exercises }),
    note:
      row.solved > 0
        ? t("learn-drills-done", { done: row.solved, total: row.exercises })
        : undefined,
    done: isDone(row),
    open: () => onlesson(row.name),
    row,
  }))}
>
  {#snippet picture({ row: { cover } })}
    <BoardPicture
      frame={cover.frame}
      focus={cover.frame.pieces.map(({ square }) => square)}
      faint
    />
  {/snippet}
</LinkList>
<LinkList
  title={t("learn-endless")}
  links={course.endless.map((row) => ({ ...link("drill", row), row }))}
>
  {#snippet picture({ row: { pieces } })}
    <span class="sides">
      {#each ["white", "red"] as side (side)}
        <span class="side">
          {#each pieces.filter((piece) => sideOf(piece) === side) as piece}
            <span class="piece"><Piece {piece} /></span>
          {/each}
        </span>
      {/each}
    </span>
  {/snippet}
</LinkList>

<style>
  .sides {
    display: grid;
    flex: none;
    place-content: center;
    gap: 1px;
    width: 56px;
    height: 56px;
    border: 2px solid var(--frame);
    border-radius: 6px;
    background: var(--dark-square);
  }

  .side {
    display: flex;
    justify-content: center;
  }

  .piece {
    width: 22px;
  }

  .piece + .piece {
    margin-left: -7px;
  }
</style>
