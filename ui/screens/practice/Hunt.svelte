<!-- An exercise in finding squares by their numbers. -->
<script lang="ts" module>
  class Progress {
    found = $state(0);
  }
</script>

<script lang="ts">
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import { untrack } from "svelte";
  import { commands, type Frame, type HuntView } from "../../backend/commands";
  import BoardAndPanel from "../../board/BoardAndPanel.svelte";
  import Sentence from "../../controls/Sentence.svelte";
  import { remembered } from "../../services/memory";
  import { notices } from "../../services/notices.svelte";
  import { playSound } from "../../services/sound";
  import { say, t } from "../../words/say";
  import { slot } from "../../words/slot";
  import { host } from "../shared/board-host";
  import Panel from "../shared/Panel.svelte";
  import Outcome from "./Outcome.svelte";
  import SceneBoard from "./SceneBoard.svelte";
  import type { WayOn } from "./way-on";

  interface Props {
    lesson: string;
    index: number;
    hunt: HuntView;
    frame: Frame;
    title: string;
    place: string;
    next: WayOn;
    onback: () => void;
  }

  const { lesson, index, hunt, frame, title, place, next, onback }: Props = $props();

  const progress = remembered(`hunt ${untrack(() => index)}`, () => new Progress());
  let missed: number | undefined = $state();
  let isHinted = $state(false);

  const wanted = $derived(hunt.squares[progress.found]);

  function onsquare(square: number): void {
    if (wanted === undefined) return;
    if (square !== wanted) {
      missed = square;
      return;
    }
    [missed, isHinted] = [undefined, false];
    const isLast = ++progress.found === hunt.squares.length;
    playSound(isLast ? "crown" : "move");
    if (isLast) commands.finishHunt(lesson, index).catch((e) => notices.report(e));
  }
</script>

<BoardAndPanel>
  {#snippet board()}
    <SceneBoard
      host={{ ...host, squareNumbers: false }}
      {frame}
      bottom="red"
      lit={hunt.squares.slice(0, progress.found)}
      hinted={isHinted ? wanted : undefined}
      numbered={hunt.numbered || wanted === undefined}
      {onsquare}
    />
  {/snippet}
  <Panel {title} {place} {onback}>
    <div class="said" aria-live="polite">
      {#if wanted === undefined}
        <Outcome isSolved />
        <p>{say(hunt.done)}</p>
      {:else}
        <p class="wanted">
          <Sentence words={t("practice-find-square", { square: slot("square") })}>
            {#snippet square()}
              <span data-wanted>{wanted}</span>
            {/snippet}
          </Sentence>
        </p>
        <p data-feedback>
          {missed === undefined ? say(hunt.ask) : t("practice-wrong-square", { square: missed })}
        </p>
        <p class="muted">
          {t("practice-squares-found", { found: progress.found, total: hunt.squares.length })}
        </p>
      {/if}
    </div>
    {#snippet buttons()}
      {#if wanted === undefined}
        <button type="button" class="button primary" onclick={next.run}>{say(next.label)}</button>
      {:else}
        <button type="button" class="button" disabled={isHinted} onclick={() => (isHinted = true)}>
          <Lightbulb size={18} />
          {t("practice-show-square")}
        </button>
      {/if}
    {/snippet}
  </Panel>
</BoardAndPanel>

<style>
  .said {
    display: grid;
    gap: inherit;
  }

  .wanted {
    font-size: 1.3em;
    font-weight: 700;
  }

  span {
    color: var(--accent);
  }
</style>
