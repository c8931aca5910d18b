<!-- The whole of one of the engine's lines, while the board previews it. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { type Snippet, untrack } from "svelte";
  import { spokenMove } from "../../board/pieces";
  import { isScreenKey } from "../../controls/keys";
  import { onBack } from "../../services/back";
  import { notices } from "../../services/notices.svelte";
  import { t } from "../../words/say";
  import { basisOf } from "./engine-words";
  import MoveButton from "./MoveButton.svelte";
  import { numbered, type Preview } from "./preview.svelte";
  import Score from "./Score.svelte";
  import { study } from "./state.svelte";

  interface Props {
    preview: Preview;
    steppers?: Snippet;
    onclose: () => void;
  }

  const { preview, steppers, onclose }: Props = $props();

  const { line, plies } = $derived(preview);
  const moves = $derived(numbered(line, preview.start));

  $effect(() => onBack(() => onclose()));

  $effect(() => {
    void plies;
    untrack(() => preview.frame && notices.announce(spokenMove(preview.frame)));
  });

  /** Adds its first `count` moves, and leaves the board where the preview is. */
  function add(count: number): void {
    const notations = moves.slice(0, count).map(({ notation }) => notation);
    study.edit({ "add-line": { moves: notations, plies } });
    onclose();
  }
</script>

<svelte:window onkeydown={(event) => event.key === "Escape" && isScreenKey(event) && onclose()} />

<section
  class="card"
  aria-label={t("study-line")}
  tabindex="-1"
  {@attach (card) => card.focus({ preventScroll: true })}
>
  <div class="heading">
    <Score {line} />
    <p class="muted">{basisOf(line.isProved, preview.analysis)}</p>
    <button type="button" class="button plain" aria-label={t("study-line-close")} onclick={onclose}>
      <X size={20} />
    </button>
  </div>
  <ol data-repeats onpointerleave={() => preview.pointAt(undefined)}>
    {#each moves as { number, notation }, index}
      <li>
        <MoveButton
          {number}
          text={notation}
          isCurrent={index + 1 === plies}
          isTabStop={index + 1 === Math.max(plies, 1)}
          onpointermove={({ pointerType }) => pointerType !== "touch" && preview.pointAt(index + 1)}
          onclick={() => preview.goTo(index + 1)}
        />
      </li>
    {/each}
  </ol>
  <div class="buttons">
    <button type="button" class="button" disabled={plies === 0} onclick={() => add(plies)}>
      {t("study-line-play")}
    </button>
    <button type="button" class="button primary" onclick={() => add(moves.length)}>
      {t("study-line-add")}
    </button>
    {@render steppers?.()}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    outline: none;
  }

  .heading {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-left: var(--space-3);
    font-size: min(1rem, 5vw, 5vh, 22px);
    --text-small: 0.875em;
  }

  p {
    flex: 1;
    line-height: 1.1;
  }

  ol {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    align-content: start;
    min-height: 4.25rem;
    padding: 0 var(--space-2);
    overflow: hidden auto;
    border-block: 1px solid var(--line);
    list-style: none;
  }

  .buttons {
    display: flex;
    gap: var(--space-1);
    padding: var(--space-1);
    font-size: min(1rem, 3.7vw, 3.7vh, 22px);
  }

  .buttons > .button {
    flex: 9 1 auto;
    padding-inline: var(--space-1);
    border-radius: calc(var(--radius-large) - var(--space-1));
    line-height: 1.1;
  }

  /* Beside the moves of the game, it is as tall as it needs to be. */
  @media (min-aspect-ratio: 6 / 5) and (min-height: 560px) {
    section {
      flex: none;
    }

    ol {
      flex: none;
      min-height: 0;
      max-height: 26cqh;
      padding-block: var(--space-1);
    }
  }
</style>
