<!-- A problem from an imported book, with its answer and notes hidden until it is solved. -->
<script lang="ts">
  import Microscope from "@lucide/svelte/icons/microscope";
  import { onDestroy } from "svelte";
  import { commands, type GameRef, type ProblemView } from "../../backend/commands";
  import Page from "../../controls/Page.svelte";
  import { explain } from "../../services/errors";
  import { Job } from "../../services/job";
  import { remembered } from "../../services/memory";
  import { phrase, say, t } from "../../words/say";
  import SetAside from "./SetAside.svelte";
  import TaskScreen from "./TaskScreen.svelte";
  import type { WayOn } from "./way-on";

  interface Props {
    game: GameRef;
    onnext: (game: GameRef) => void;
    onstudy: () => void;
    onlesson: (name: string) => void;
    onback: () => void;
  }

  const { game, onnext, onstudy, onlesson, onback }: Props = $props();

  const kept = remembered("problem", (): { view?: ProblemView } => ({}));
  const job = new Job();
  // One that was set aside is checked again, since tables may have been built meanwhile.
  let opening = $state.raw(kept.view?.posed ? kept.view : check());

  async function check(): Promise<ProblemView> {
    kept.view = undefined;
    kept.view = await commands.openProblem(game, job.name);
    return kept.view;
  }

  onDestroy(() => kept.view || job.stop());

  const onwardFrom = ({ next }: ProblemView): WayOn =>
    next === null
      ? { label: phrase("common-done"), run: onback }
      : { label: phrase("practice-next-problem"), run: () => onnext(next) };
</script>

{#await opening}
  <div class="waiting">
    <Page title={t("practice-problem")} {onback}>
      <p class="muted" role="status">{t("practice-checking")}</p>
    </Page>
  </div>
{:then view}
  {#if view.posed}
    <TaskScreen
      request={{ kind: "problem", problem: view.posed }}
      title={view.title}
      onward={onwardFrom(view)}
      foreword={view.correction}
      {onlesson}
      {onstudy}
      {onback}
    >
      {#snippet tool()}
        <button
          type="button"
          class="button plain"
          aria-label={t("practice-answer-in-study")}
          title={t("practice-answer-in-study")}
          onclick={onstudy}
        >
          <Microscope size={20} />
        </button>
      {/snippet}
      {#snippet afterword()}
        {#if view.notes.length > 0}
          <h3 class="muted">{t("practice-from-book")}</h3>
          {#each view.notes as note}
            <p class="path">{say(note)}</p>
          {/each}
        {/if}
      {/snippet}
    </TaskScreen>
  {:else}
    <SetAside
      title={say(view.title)}
      reason={say(view.setAside ?? "")}
      onward={onwardFrom(view)}
      onbuilt={() => (opening = check())}
      {onstudy}
      {onback}
    />
  {/if}
{:catch error}
  <Page title={t("practice-problem")} {onback}>
    <p class="problem" role="alert">{t("practice-problem-unopened", { cause: explain(error) })}</p>
  </Page>
{/await}

<style>
  /* Most are checked at once, and the words would only flash. */
  .waiting {
    height: 100%;
    animation: 300ms step-end wait;
  }

  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
