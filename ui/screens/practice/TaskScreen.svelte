<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import CircleX from "@lucide/svelte/icons/circle-x";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import { untrack } from "svelte";
  import type { Subject, TaskRequest } from "../../backend/commands";
  import Board from "../../board/Board.svelte";
  import BoardAndPanel from "../../board/BoardAndPanel.svelte";
  import PromptLine from "../../board/PromptLine.svelte";
  import { SIDE_NAMES } from "../../board/pieces";
  import LessonButton from "../../controls/LessonButton.svelte";
  import Page from "../../controls/Page.svelte";
  import { remembered } from "../../services/memory";
  import { host } from "../shared/board-host";
  import Invitation from "../shared/Invitation.svelte";
  import Panel from "./Panel.svelte";
  import { TaskState } from "./state.svelte";

  interface Props {
    request: TaskRequest;
    title: string;
    place?: string;
    /** What follows a solved task. Without it, that is another of the same kind, if there are more. */
    next?: { label: string; run: () => void };
    onlesson: (name: string) => void;
    onstudy?: (subject: Subject) => void;
    onback: () => void;
  }

  const { request, title, place, next, onlesson, onstudy, onback }: Props = $props();
  const task = remembered("task", () => new TaskState());

  let board: ReturnType<typeof Board> | undefined = $state();

  const { view, frame, hint, judgement, canMove, playback } = $derived(task);
  const isOneOff = $derived(request.kind === "classic" || request.kind === "daily");
  const following = $derived(
    next ??
      (isOneOff
        ? { label: "Done", run: onback }
        : { label: "Next", run: () => task.start(request) }),
  );

  $effect(() => {
    const latest = request;
    untrack(() => void task.open(latest));
  });
</script>

{#snippet position()}
  {#if view && frame}
    <Board
      {host}
      bind:this={board}
      {frame}
      animate={playback.follows}
      legalMoves={canMove ? view.legalMoves : []}
      handled={canMove ? view.player : undefined}
      bottom={view.player}
      hinted={hint?.move.path[0]}
      arrows={hint?.whole ? [hint.move] : []}
      numbered
      onmove={(move, flightMs) => task.move(move, flightMs)}
    />
  {/if}
{/snippet}

{#if task.failure || view === null}
  <Page {title}>
    <Invitation
      piece="white-king"
      title={task.failure ? "This could not be opened" : "Nothing more for now"}
      detail={task.failure ?? "You have been through all that is waiting here."}
      action="Back"
      onclick={onback}
    />
  </Page>
{:else if view}
  <BoardAndPanel board={position}>
    <PromptLine {host} {board} turn={view.player} />
    <Panel {title} {place} {onback}>
      {#if judgement === "solved"}
        <h2 class="solved">
          <CircleCheck size={20} /> Solved <span class="muted">{view.news}</span>
        </h2>
      {:else if judgement === "wrong"}
        <h2 class="wrong"><CircleX size={20} /> Not that one</h2>
      {:else}
        <p><strong>{view.instruction}</strong></p>
      {/if}
      {#if view.feedback}
        <p data-feedback>{view.feedback.text}</p>
      {:else}
        <p class="muted">You play {SIDE_NAMES[view.player]}.</p>
      {/if}
      {#if view.lesson}
        <LessonButton lesson={view.lesson} onopen={onlesson} />
      {/if}
      {#snippet buttons()}
        {#if judgement === "solved"}
          {#if onstudy}
            <button
              type="button"
              class="button"
              onclick={() => onstudy({ position: view.startFen })}
            >
              Open in Study
            </button>
          {/if}
          <button type="button" class="button primary" onclick={following.run}>
            {following.label}
          </button>
        {:else if judgement === "wrong"}
          <button type="button" class="button primary" onclick={() => task.goBack()}>
            Take it back
          </button>
        {:else}
          <button
            type="button"
            class="button"
            disabled={!canMove || hint?.whole}
            onclick={() => task.askForHint()}
          >
            <Lightbulb size={18} />
            {hint ? "Show the move" : "Hint"}
          </button>
        {/if}
      {/snippet}
    </Panel>
  </BoardAndPanel>
{/if}

<style>
  h2 {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
    font-size: 1.1em;
  }

  h2 .muted {
    font-weight: 400;
  }

  .solved {
    color: var(--success);
  }

  .wrong {
    color: var(--danger);
  }
</style>
