<!-- Today's round: its steps, and one button that leads through those that are left. -->
<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import Check from "@lucide/svelte/icons/check";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Puzzle from "@lucide/svelte/icons/puzzle";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Route from "@lucide/svelte/icons/route";
  import type { Activity, RoundStep } from "../../backend/commands";
  import Piece from "../../board/Piece.svelte";
  import type { Action } from "../../controls/action";
  import { say, t } from "../../words/say";
  import Card from "../shared/Card.svelte";

  interface Props {
    steps: RoundStep[];
    /** Opens the first, which leads on to the rest. */
    onround: (first: Activity, rest: Activity[]) => void;
    onplay: () => void;
  }

  const { steps, onround, onplay }: Props = $props();

  const left = $derived(steps.filter(({ isDone }) => !isDone));

  function describe(activity: Activity): { title: string; detail: string; Icon: Action["Icon"] } {
    switch (activity.kind) {
      case "daily":
        return { title: t("player-daily"), detail: t("player-daily-detail"), Icon: Puzzle };
      case "mistakes": {
        const detail = t("player-mistakes-detail", { count: activity.count });
        return { title: t("player-mistakes"), detail, Icon: RotateCcw };
      }
      case "openings": {
        const detail = t("player-openings-detail", { count: activity.count });
        return { title: t("player-openings"), detail, Icon: Route };
      }
      case "lesson":
        return { title: t("player-lesson"), detail: say(activity.title), Icon: BookOpen };
    }
  }

  function startAt(step: RoundStep): void {
    const rest = left.filter((other) => other !== step).map(({ activity }) => activity);
    onround(step.activity, rest);
  }
</script>

<Card title={t("player-today")}>
  {#snippet aside()}
    <span class="muted">
      {left.length === steps.length
        ? t("player-today-length")
        : t("player-steps-done", { done: steps.length - left.length, total: steps.length })}
    </span>
  {/snippet}
  <ol class="rows">
    {#each steps as step (step.activity.kind)}
      {const { title, detail, Icon } = $derived(describe(step.activity))}
      <li class={{ done: step.isDone }}>
        <button type="button" disabled={step.isDone} onclick={() => startAt(step)}>
          <span class="disc">
            {#if step.isDone}
              <Check size={22} strokeWidth={3} />
            {:else}
              <Icon size={20} />
            {/if}
          </span>
          <span class="words">
            <strong>{title}</strong>
            <span class="muted">{detail}</span>
          </span>
          {#if step.isDone}
            <span class="unseen">{t("player-step-done")}</span>
          {:else}
            <ChevronRight size={20} />
          {/if}
        </button>
      </li>
    {/each}
  </ol>
  {#if left[0]}
    {const first = $derived(left[0])}
    <button type="button" class="button primary" onclick={() => startAt(first)}>
      {left.length === steps.length ? t("player-start-round") : t("player-carry-on")}
    </button>
  {:else}
    <div class="finished" role="status">
      <span class="square"
        ><span class="king"><Piece piece="red-king" /></span></span
      >
      <p><strong>{t("player-round-over")}</strong> {t("player-round-praise")}</p>
      <button type="button" class="button" onclick={onplay}>{t("player-play")}</button>
    </div>
  {/if}
</Card>

<style>
  ol {
    flex: 1;
    margin-inline: calc(-1 * var(--space-2));
  }

  li {
    position: relative;
  }

  /* The thread from one step's disc to the next. */
  li::before {
    content: "";
    position: absolute;
    inset: 0 auto 0 27px;
    width: 2px;
    background: var(--line);
  }

  li:first-child::before {
    top: 50%;
  }

  li:last-child::before {
    bottom: 50%;
  }

  ol button {
    position: relative;
    gap: var(--space-3);
    padding: var(--space-2);
    border-radius: var(--radius);
    color: var(--muted);
  }

  ol button:disabled {
    background: none;
  }

  .disc {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
  }

  .done .disc {
    background: var(--success);
    color: var(--surface);
  }

  .words {
    display: grid;
    flex: 1;
  }

  .words strong {
    color: var(--text);
    font-weight: 600;
  }

  .finished {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-wash);
  }

  .finished p {
    flex: 99 1 9rem;
  }

  .finished strong {
    display: block;
  }

  .finished .button {
    flex: 1 1 auto;
  }

  .square {
    width: 52px;
    padding: 3px;
    border-radius: var(--radius);
    background: var(--dark-square);
  }

  .king {
    display: block;
    animation: land calc(4 * var(--quick)) cubic-bezier(0.3, 1.6, 0.5, 1);
  }

  @keyframes land {
    from {
      opacity: 0;
      transform: scale(0.4);
    }
  }
</style>
