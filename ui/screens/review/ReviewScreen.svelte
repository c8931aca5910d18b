<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import { flushSync, onMount } from "svelte";
  import type { OpeningRef, ReviewOf } from "../../backend/commands";
  import Board from "../../board/Board.svelte";
  import BoardAndPanel from "../../board/BoardAndPanel.svelte";
  import PromptLine from "../../board/PromptLine.svelte";
  import MoveList from "../../controls/MoveList.svelte";
  import Page from "../../controls/Page.svelte";
  import Steppers from "../../controls/Steppers.svelte";
  import { screen } from "../../controls/screen";
  import { remembered } from "../../services/memory";
  import { whileHidden } from "../../services/visibility";
  import { t } from "../../words/say";
  import { host } from "../shared/board-host";
  import Invitation from "../shared/Invitation.svelte";
  import type { PlaceInGame } from "../shared/place-in-game";
  import CoachCard from "./CoachCard.svelte";
  import Overview from "./Overview.svelte";
  import { ReviewState } from "./state.svelte";

  /** On a phone, a longer label takes both of its button's lines. */
  const SHORT_LABEL = 19;

  interface Props {
    of: ReviewOf;
    /** Opens on this move's explanation. */
    firstPly?: number;
    onanalyse: (place: PlaceInGame) => void;
    onlesson: (name: string) => void;
    onopening: (opening: OpeningRef) => void;
    onback: () => void;
  }

  interface MainAction {
    label: string;
    detail?: string;
    run: () => void;
    isPrimary?: boolean;
  }

  const { of, firstPly, onanalyse, onlesson, onopening, onback }: Props = $props();
  const review = remembered("review", () => new ReviewState(of, firstPly));

  let board: ReturnType<typeof Board> | undefined = $state();

  const { game, frame, note, step, ply, lastPly } = $derived(review);
  const isExplaining = $derived(review.isAtRest && !review.attempt);

  const backLabel = $derived(
    of === "play"
      ? t("review-back-to-play")
      : of === "study"
        ? t("review-back-to-study")
        : t("review-back-to-games"),
  );

  /** The one thing that is best done next. */
  const main = $derived.by((): MainAction => {
    const { summary, isRunning, walk, nextTurningPoint: next, turningPoints } = review;
    if (!summary && isRunning) return { label: t("review-stop"), run: () => review.stop() };
    if (!summary) return { label: t("review-finish"), run: () => review.start() };
    if (review.hasNextStep) {
      const detail = t("review-step-place", {
        step: review.stepIndex + 2,
        steps: review.steps.length,
      });
      return {
        label: t("review-next-step"),
        detail,
        run: () => review.take("next"),
        isPrimary: true,
      };
    }
    if (step && walk?.line !== "better")
      return { label: t("review-retry"), run: () => review.beginAttempt(), isPrimary: true };
    if (!next) return { label: t("common-done"), run: onback };
    return {
      label:
        next === turningPoints[0]
          ? t("review-first-turning-point")
          : t("review-next-turning-point"),
      detail: t("review-move-number", { number: String(review.numberOf(next)) }),
      run: () => review.goToTurningPoint(next),
      isPrimary: true,
    };
  });

  /** The board is put back first, so that the same touch or key can begin the next try. */
  const interrupt = (): void => flushSync(() => review.interrupt());

  onMount(() => {
    void review.start();
    return () => review.stop();
  });

  $effect(() =>
    whileHidden(() => {
      if (!review.isRunning) return undefined;
      review.stop();
      return () => void review.start();
    }),
  );
</script>

<svelte:window onpointerdowncapture={interrupt} onkeydowncapture={interrupt} />

{#snippet position()}
  {#if game && frame}
    <Board
      {host}
      bind:this={board}
      {frame}
      legalMoves={review.isAwaitingMove ? (note?.legalMoves ?? []) : []}
      handled={review.isAwaitingMove ? frame.turn : undefined}
      bottom={game.player ?? "red"}
      arrows={isExplaining ? (step ?? note)?.arrows : []}
      marks={{ squares: isExplaining ? (step?.lit ?? []) : [], arrows: [] }}
      numbered
      onmove={(move) => review.tryMove(move)}
    />
  {/if}
{/snippet}

{#if game && frame}
  <h1 class="unseen">{t("review-title")}</h1>
  <BoardAndPanel board={position} scrolls room={352}>
    <PromptLine {host} {board} turn={frame.turn} />
    <CoachCard {review} {onlesson} {onopening} />
    <Overview {review} {game} />
    {#if screen.roomy.current}
      <div class="moves">
        <MoveList
          frames={game.frames}
          {ply}
          labels={review.notes.map((each) => each?.label)}
          onselect={(to) => review.goTo(to)}
        />
      </div>
    {/if}
    <div class="actions" data-needs-height>
      <button type="button" class="button" aria-label={backLabel} onclick={onback}>
        <ArrowLeft size={20} />
      </button>
      <button type="button" class={["button main", { primary: main.isPrimary }]} onclick={main.run}>
        <span>{main.label}</span>
        {#if main.detail}
          <span class={["detail", { crowded: main.label.length > SHORT_LABEL }]}
            >{main.detail}</span
          >
        {/if}
      </button>
      <button type="button" class="button analyse" onclick={() => onanalyse(review.place)}>
        {t("review-analyse")}
      </button>
      {#if !screen.roomy.current}
        <div class="steppers">
          <Steppers
            atStart={ply === 0}
            atEnd={ply === lastPly && !review.hasNextStep}
            onstep={(step) => review.take(step)}
          />
        </div>
      {/if}
    </div>
  </BoardAndPanel>
{:else if review.failure}
  <Page title={t("review-title")} {onback}>
    <Invitation
      piece="white-king"
      title={t("review-not-started")}
      detail={t("review-cause", { cause: review.failure })}
      action={t("common-try-again")}
      onclick={() => review.start()}
    />
  </Page>
{/if}

<style>
  .moves {
    flex: 1;
    min-height: calc(var(--touch) + 4.25rem);
  }

  .actions {
    display: flex;
    gap: var(--space-1);
  }

  .button {
    padding: 0 var(--space-1);
    line-height: 1.15;
  }

  .main {
    flex: 1;
    flex-direction: column;
    gap: 0;
    font-size: min(1rem, 3.9vw, 2.5vmax);
  }

  .detail {
    font-size: 0.8125em;
    font-weight: 400;
  }

  @media (max-width: 440px) {
    .crowded {
      display: none;
    }
  }

  .analyse {
    flex: 0 0 min-content;
    padding-inline: 6px;
    font-size: min(var(--text-label), 3.6vw);
  }

  .steppers {
    display: flex;
  }

  @media (min-aspect-ratio: 6 / 5) and (min-height: 560px) {
    .analyse {
      flex: 0 1 auto;
      padding-inline: var(--space-3);
      font-size: min(1rem, 20px);
    }
  }
</style>
