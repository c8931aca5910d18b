<!-- A game's moves, to step through: a table where there is room, and one line where there is not. -->
<script lang="ts">
  import type { Frame, Label } from "../backend/types";
  import LabelBadge from "./LabelBadge.svelte";
  import Steppers from "./Steppers.svelte";
  import { screen } from "./screen";
  import { centreInScroller } from "./scroll";

  interface Props {
    frames: Frame[];
    ply: number;
    /** Heads the table. */
    opening?: string | null;
    /** The coach's, by ply. */
    labels?: (Label | undefined)[];
    onselect: (ply: number) => void;
  }

  const { frames, ply, opening, labels = [], onselect }: Props = $props();

  const last = $derived(frames.length - 1);
  /** Red's ply and White's for each numbered move. Red's first is missing when White starts. */
  const turns = $derived.by(() => {
    const first = frames[0]?.turn === "red" ? 1 : 0;
    const length = last === 0 ? 0 : Math.ceil((last + 1 - first) / 2);
    return Array.from({ length }, (_, i) => [first + 2 * i, first + 2 * i + 1]);
  });
  /** By ply. */
  const buttons: (HTMLElement | null)[] = $state([]);
  const steps = $derived({ first: 0, previous: ply - 1, next: ply + 1, last });

  // Marked from here, so that a step touches two buttons however long the game is.
  $effect(() => {
    const button = buttons[Math.max(ply, 1)];
    if (!button) return;
    if (ply > 0) button.setAttribute("aria-current", "step");
    button.tabIndex = 0;
    const stopCentring = centreInScroller(button);
    return () => {
      button.removeAttribute("aria-current");
      button.tabIndex = -1;
      stopCentring();
    };
  });
</script>

<section aria-label="Moves" data-repeats>
  {#if opening && screen.roomy.current}
    <p class="opening muted">{opening}</p>
  {/if}
  {#if last === 0}
    <p class="empty muted">The moves will appear here.</p>
  {:else}
    <ol data-scroll="moves">
      {#each turns as plies, i}
        <li>
          <span class="number muted">{i + 1}.</span>
          {#each plies as at}
            {#if frames[at]?.lastMove}
              <button
                type="button"
                tabindex="-1"
                onclick={() => onselect(at)}
                bind:this={buttons[at]}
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
  }

  button:global([aria-current]) span {
    background: var(--accent-wash);
    font-weight: 700;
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
