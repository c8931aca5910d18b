<!-- A game's moves, to step through: a table where there is room, and one line where there is not. -->
<script lang="ts">
  import type { Frame, Label } from "../backend/commands";
  import { type Phrase, say, t } from "../words/say";
  import LabelBadge from "./LabelBadge.svelte";
  import Steppers from "./Steppers.svelte";
  import { screen } from "./screen";
  import { centreInScroller } from "./scroll";

  /** Of a very long game only three stretches are listed, so that a step costs no more in it. */
  const TURNS_PER_STRETCH = 100;

  interface Props {
    frames: Frame[];
    ply: number;
    /** Heads the table. */
    opening?: Phrase | null;
    /** The coach's, by ply. */
    labels?: (Label | undefined)[];
    onselect: (ply: number) => void;
  }

  const { frames, ply, opening, labels = [], onselect }: Props = $props();

  const last = $derived(frames.length - 1);
  /** Red's first ply is missing when White starts. */
  const redStarts = $derived(frames[0]?.turn === "red");
  const redPlyOf = (turn: number): number => 2 * turn + (redStarts ? 1 : 0);
  const turnCount = $derived(Math.ceil((last + 1 - redPlyOf(0)) / 2));
  const stretch = $derived(Math.floor(ply / 2 / TURNS_PER_STRETCH));
  const from = $derived(Math.max(stretch - 1, 0) * TURNS_PER_STRETCH);
  const until = $derived(Math.min((stretch + 2) * TURNS_PER_STRETCH, turnCount));
  const turns = $derived(Array.from({ length: until - from }, (_, offset) => from + offset));
  const steps = $derived({ first: 0, previous: ply - 1, next: ply + 1, last });
</script>

{#snippet beyond(label: string, at: number)}
  <li>
    <span class="muted">…</span>
    <button type="button" tabindex="-1" onclick={() => onselect(at)}><span>{label}</span></button>
  </li>
{/snippet}

<section aria-label={t("board-move-list")} data-repeats>
  {#if opening && screen.roomy.current}
    <p class="opening muted">{say(opening)}</p>
  {/if}
  {#if last === 0}
    <p class="empty muted">{t("board-no-moves-yet")}</p>
  {:else}
    <ol data-scroll="moves">
      {#if from > 0}
        {@render beyond(t("board-earlier"), redPlyOf(from) - 1)}
      {/if}
      {#each turns as turn (turn)}
        <li>
          <span class="number muted">{turn + 1}.</span>
          {#each [redPlyOf(turn), redPlyOf(turn) + 1] as at}
            {#if frames[at]?.lastMove}
              <button
                type="button"
                aria-current={at === ply ? "step" : undefined}
                tabindex={at === Math.max(ply, 1) ? 0 : -1}
                onclick={() => onselect(at)}
                {@attach at === Math.max(ply, 1) && centreInScroller}
              >
                <span>
                  {frames[at].lastMove.notation}
                  {#if labels[at]}
                    <LabelBadge label={labels[at]} />
                  {/if}
                </span>
              </button>
            {:else if at === 0}
              <span class="gap muted">…</span>
            {/if}
          {/each}
        </li>
      {/each}
      {#if until < turnCount}
        {@render beyond(t("board-later"), redPlyOf(until))}
      {/if}
    </ol>
  {/if}
  <Steppers atStart={ply === 0} atEnd={ply === last} onstep={(step) => onselect(steps[step])} />
</section>

<style>
  section {
    display: grid;
    grid-template: ". list ." var(--touch) / auto minmax(0, 1fr) auto;
    height: 100%;
  }

  .empty {
    grid-area: list;
    place-self: center;
    font-size: var(--text-label);
    text-align: center;
  }

  ol {
    position: relative;
    display: flex;
    grid-area: list;
    padding: 0 var(--space-2);
    overflow: auto hidden;
    list-style: none;
    scrollbar-width: none;
    mask-image: linear-gradient(90deg, transparent, #000 12px calc(100% - 12px), transparent);
  }

  li {
    display: flex;
    align-items: center;
    padding-left: var(--space-1);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  li button {
    min-width: var(--touch);
    min-height: var(--touch);
    outline-offset: -2px;
  }

  li button span,
  .gap {
    display: block;
    padding: var(--space-1) 6px;
    border-radius: 6px;
    /* The largest text still fits the row. */
    line-height: min(1.3em, 36px);
  }

  [aria-current] span {
    background: var(--accent-wash);
    font-weight: 700;
  }

  /* For web views that do not know `scrollbar-width`. */
  @media (max-aspect-ratio: 1.199), (max-height: 559px) {
    ol::-webkit-scrollbar {
      display: none;
    }
  }

  @media (min-aspect-ratio: 6 / 5) and (min-height: 560px) {
    section {
      grid-template:
        "name name name name" auto
        "list list list list" minmax(0, 1fr)
        "steps steps steps steps" auto / 1fr 1fr 1fr 1fr;
      position: relative;
      overflow: hidden;
      border: 1px solid var(--line);
      border-radius: var(--radius-large);
      background: var(--surface);
    }

    section > :global([data-step]) {
      grid-row: steps;
    }

    .opening {
      grid-area: name;
      padding: var(--space-2) var(--space-4);
      border-bottom: 1px solid var(--line);
    }

    /* A rule above the steppers that does not fade with them. */
    section::after {
      content: "";
      position: absolute;
      inset: auto 0 var(--touch);
      border-top: 1px solid var(--line);
    }

    ol {
      display: block;
      padding: var(--space-2);
      overflow: hidden auto;
      scrollbar-width: thin;
      mask-image: none;
    }

    li {
      display: grid;
      grid-template-columns: 2.5em 1fr 1fr;
      padding-left: var(--space-2);
    }

    li button {
      min-height: var(--row);
      text-align: left;
      white-space: normal;
      overflow-wrap: anywhere;
    }

    @media (hover: hover) {
      li button:hover:not([aria-current]) span {
        background: var(--hover);
      }
    }
  }
</style>
