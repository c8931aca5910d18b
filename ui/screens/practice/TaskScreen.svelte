<!-- An exercise, a drill, a puzzle, an opening or one of the player's mistakes. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import type { Streak, Subject, TaskRequest, TaskView } from "../../backend/commands";
  import type Board from "../../board/Board.svelte";
  import BoardAndPanel from "../../board/BoardAndPanel.svelte";
  import PromptLine from "../../board/PromptLine.svelte";
  import Confirm from "../../controls/Confirm.svelte";
  import LessonButton from "../../controls/LessonButton.svelte";
  import Page from "../../controls/Page.svelte";
  import { remembered } from "../../services/memory";
  import { type Phrase, phrase, say, t } from "../../words/say";
  import { host } from "../shared/board-host";
  import Invitation from "../shared/Invitation.svelte";
  import Panel from "../shared/Panel.svelte";
  import type { PlayFrom } from "../shared/play-from";
  import MovesSoFar from "./MovesSoFar.svelte";
  import NothingDue from "./NothingDue.svelte";
  import Opponent from "./Opponent.svelte";
  import Outcome from "./Outcome.svelte";
  import SceneBoard from "./SceneBoard.svelte";
  import { TaskState } from "./state.svelte";
  import TaskButtons from "./TaskButtons.svelte";
  import type { WayOn } from "./way-on";

  /** A round is meant to be short, so it takes no more positions of a kind than this. */
  const MOST_IN_A_ROUND = 3;

  const AFTER_REMOVAL: Partial<Record<TaskRequest["kind"], Phrase>> = {
    mistake: phrase("practice-remove-mistake"),
    "missed-puzzle": phrase("practice-remove-puzzle"),
    "opening-position": phrase("practice-remove-opening"),
  };

  interface Props {
    request: TaskRequest;
    title: Phrase;
    place?: string;
    /** For a step of something longer: what follows once this kind of task is done with. */
    onward?: WayOn;
    /** To be read before the first move, and once it is solved. */
    foreword?: Phrase | null;
    afterword?: Snippet;
    /** A button at the end of the heading. */
    tool?: Snippet;
    onlesson: (name: string) => void;
    onstudy?: (subject: Subject) => void;
    onback: () => void;
    playFrom?: PlayFrom;
  }

  const {
    request,
    title,
    place,
    onward,
    foreword,
    afterword,
    tool,
    onlesson,
    onstudy,
    onback,
    playFrom,
  }: Props = $props();
  const task = remembered("task", () => new TaskState());

  let board: ReturnType<typeof Board> | undefined = $state();
  let asksToRemove = $state(false);
  let playsOut = $state(false);

  const { view, scene, hint, judgement, canMove } = $derived(task);
  const moves = $derived((request.kind !== "problem" && view?.opening?.moves) || "");
  const next: WayOn = $derived.by(() => {
    const isOneOff = ["exercise", "classic", "daily", "problem"].includes(request.kind);
    const isRoundFull = onward !== undefined && task.solved >= MOST_IN_A_ROUND;
    if (isOneOff || isRoundFull || view?.othersDue === 0)
      return onward ?? { label: phrase("common-done"), run: onback };
    return {
      label: request.kind === "opening" ? phrase("practice-another-line") : phrase("practice-next"),
      run: () => task.start(request),
    };
  });
  const standing = $derived.by(() => {
    if (view?.streak)
      return t("practice-run", { length: view.streak.length, best: view.streak.best });
    return view?.othersDue && !onward
      ? t("practice-more-due", { count: view.othersDue })
      : undefined;
  });

  function runEnd({ length, best }: Streak): string {
    if (length === 0) return t("practice-empty-run-ends");
    return t("practice-run-ends", { length, isBest: length === best });
  }

  /** As “Red to play and win” does, after which there is no need to say who the player is. */
  const namesOwnSide = ({ instruction, player }: TaskView): boolean =>
    typeof instruction === "object" && instruction.args?.side === player;

  $effect(() => {
    const latest = request;
    untrack(() => void task.open(latest));
  });
</script>

{#snippet position()}
  {#if view && scene}
    <SceneBoard
      {host}
      bind:board
      frame={scene.frame}
      legalMoves={canMove ? view.legalMoves : []}
      handled={canMove ? view.player : undefined}
      bottom={view.player}
      hinted={hint?.move.path[0]}
      lit={scene.lit}
      arrows={hint?.whole ? [hint.move] : scene.arrows}
      numbered={view.usesNumbers}
      onmove={(move, flightMs) => task.move(move, flightMs)}
    />
  {/if}
{/snippet}

{#if task.failure}
  <Page title={say(title)}>
    <Invitation
      piece="white-king"
      title={t("practice-unopened")}
      detail={say(task.failure)}
      action={t("common-back")}
      onclick={onback}
    />
  </Page>
{:else if view === null}
  <Page title={say(title)}>
    <NothingDue {request} way={onward ?? { label: phrase("common-back"), run: onback }} />
  </Page>
{:else if view}
  <BoardAndPanel board={position}>
    <Panel title={say(title)} place={place ?? standing} {tool} {onback}>
      {#snippet prompt()}
        <PromptLine {host} {board} turn={view.player} />
      {/snippet}
      {#if judgement === "solved" || judgement === "wrong"}
        <Outcome isSolved={judgement === "solved"} news={view.news} />
      {:else}
        <p><strong>{say(view.instruction)}</strong></p>
      {/if}
      {#if task.isSearching}
        <p class="muted">{t("practice-searching")}</p>
      {:else if view.feedback ?? view.progress}
        <p data-feedback>{say(view.feedback?.text ?? view.progress ?? "")}</p>
      {:else if foreword || !namesOwnSide(view)}
        <p class={{ muted: !foreword }}>
          {say(foreword ?? phrase("practice-your-side", { side: view.player }))}
        </p>
      {/if}
      {#if judgement === "solved"}
        {@render afterword?.()}
      {:else if view.pastTables && !view.feedback}
        <Opponent pastTables={view.pastTables} />
      {/if}
      {#if request.kind === "opening-position" && view.opening?.name}
        <p class="muted">{t("practice-from-opening", { name: view.opening.name })}</p>
      {/if}
      {#if view.streak && view.hasSlipped}
        <p class="muted">{runEnd(view.streak)}</p>
      {/if}
      {#if view.lesson}
        <LessonButton lesson={view.lesson} onopen={onlesson} />
      {/if}
      <MovesSoFar {moves} isAmongWords />
      {#snippet buttons()}
        <MovesSoFar {moves} />
        <TaskButtons
          {task}
          {view}
          {request}
          {next}
          onstudy={onstudy && (() => onstudy({ position: view.startFen }))}
          onplayout={playFrom && request.kind === "opening" ? () => (playsOut = true) : undefined}
          onremove={() => (asksToRemove = true)}
        />
      {/snippet}
    </Panel>
  </BoardAndPanel>
{/if}

{#if playsOut && view?.opening}
  {@render playFrom?.({ fen: view.opening.fen, turn: view.player }, () => (playsOut = false))}
{/if}

{#if asksToRemove}
  <Confirm
    title={t("practice-remove-title")}
    text={say(AFTER_REMOVAL[request.kind] ?? "")}
    yes={t("practice-remove")}
    no={t("practice-keep")}
    danger
    onconfirm={() => task.remove()}
    onclose={() => (asksToRemove = false)}
  />
{/if}
