<!-- What can be done at each point of a task. -->
<script lang="ts">
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Play from "@lucide/svelte/icons/play";
  import type { TaskRequest, TaskView } from "../../backend/commands";
  import { phrase, say, t } from "../../words/say";
  import type { TaskState } from "./state.svelte";
  import type { WayOn } from "./way-on";

  interface Props {
    task: TaskState;
    view: TaskView;
    request: TaskRequest;
    next: WayOn;
    onstudy?: () => void;
    /** For the end of an opening's line, in place of Study. */
    onplayout?: () => void;
    onremove: () => void;
  }

  const { task, view, request, next, onstudy, onplayout, onremove }: Props = $props();

  const { judgement, hint } = $derived(task);
  const isRunOver = $derived(view.streak !== null && view.hasSlipped);
  const newRun: WayOn = { label: phrase("practice-new-run"), run: () => task.start(request) };
  /** The way out of a task that the player does not want to finish. */
  const wayOut: WayOn | undefined = $derived.by(() => {
    const run = (): Promise<void> => task.restart();
    if (isRunOver) return newRun;
    if (view.othersDue !== null) return { label: phrase("practice-remove"), run: onremove };
    if (request.kind === "drill") return { label: phrase("practice-new-position"), run };
    if (request.kind === "problem" && view.progress === null)
      return { ...next, label: phrase("practice-skip") };
    const isFixed = ["classic", "exercise", "opening", "problem"].includes(request.kind);
    return isFixed && view.progress !== null
      ? { label: phrase("practice-restart"), run }
      : undefined;
  });
</script>

{#snippet button({ label, run }: WayOn, primary = false)}
  <button type="button" class={["button", { primary }]} onclick={run}>{say(label)}</button>
{/snippet}

{#if view.feedback?.recap.length}
  <button type="button" class="button" onclick={() => task.replay()}>
    <Play size={16} />
    {t("practice-replay")}
  </button>
{/if}
{#if judgement === "solved"}
  {#if onplayout}
    {@render button({ label: phrase("practice-play-it-out"), run: onplayout })}
  {:else if onstudy}
    {@render button({ label: phrase("practice-open-in-study"), run: onstudy })}
  {/if}
  {@render button(isRunOver ? newRun : next, true)}
{:else if judgement === "wrong"}
  {@render button({ label: phrase("practice-take-back"), run: () => task.goBack() }, !isRunOver)}
  {#if isRunOver}
    {@render button(newRun, true)}
  {/if}
{:else}
  {#if wayOut}
    {@render button(wayOut)}
  {/if}
  <button
    type="button"
    class="button"
    disabled={!task.canMove || hint?.whole}
    onclick={() => task.askForHint()}
  >
    <Lightbulb size={18} />
    <span>{hint ? t("practice-show-move") : t("common-hint")}</span>
    {#if view.hintCost}
      <span class="cost">({say(view.hintCost)})</span>
    {/if}
  </button>
{/if}

<style>
  .cost {
    color: var(--muted);
    font-size: 0.875em;
    font-weight: 400;
  }
</style>
