<!-- Draws only the rows in sight. One row at a time is a tab stop, and arrow keys move among them. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { GameRef } from "../../backend/commands";
  import GameLine from "./GameLine.svelte";
  import { Scrolling } from "./scrolling";
  import { games } from "./state.svelte";

  interface Props {
    found: GameRef[];
    onopen: (game: GameRef) => void;
    onresume: (game: GameRef) => void;
    ondelete: () => void;
  }

  const { found, onopen, onresume, ondelete }: Props = $props();

  let scroller: HTMLElement;
  let viewHeight = $state(0);
  let rowHeight = $state(68);
  let cursor = $state(0);
  /** Where a selection made with Shift starts. */
  let anchor = 0;

  const scrolling = $derived(new Scrolling(found.length, rowHeight, viewHeight));
  const { first, end, top } = $derived(scrolling.at(games.scrollTop));
  const inSight = $derived(found.slice(first, end));
  const tabStop = $derived(cursor >= first && cursor < end ? cursor : (first + end) >> 1);

  $effect(() => {
    const wanted = inSight;
    untrack(() => games.show(wanted));
  });

  // A search or a return to the screen sets the place. Setting it under a scroll would halt that.
  $effect(() => {
    if (scrolling.height > 0) scroller.scrollTop = untrack(() => games.scrollTop);
  });

  $effect(() => {
    if (games.toReveal === undefined || viewHeight === 0) return;
    scroller.scrollTop = scrolling.revealing(Math.max(0, found.indexOf(games.toReveal)), Infinity);
    games.scrollTop = scroller.scrollTop;
    games.toReveal = undefined;
  });

  function toggle(index: number, toAnchor: boolean): void {
    const game = found[index] as GameRef;
    const run = found.slice(Math.min(anchor, index), Math.max(anchor, index) + 1);
    games.select(toAnchor ? run : [game], !games.selected.has(game));
    anchor = index;
  }

  async function onkeydown(event: KeyboardEvent): Promise<void> {
    if (event.key === "Delete" && games.selected.size > 0 && !event.repeat) return ondelete();
    const page = Math.max(1, Math.floor(viewHeight / rowHeight));
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      End: Infinity,
      Home: -Infinity,
    };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const wasOnTick = event.target instanceof Element && event.target.matches("[aria-pressed]");
    cursor = Math.min(Math.max(cursor + step, 0), found.length - 1);
    games.scrollTop = scroller.scrollTop = scrolling.revealing(cursor, scroller.scrollTop);
    await tick();
    const buttons = scroller.querySelectorAll<HTMLElement>("[tabindex='0']");
    buttons[wasOnTick ? 0 : 1]?.focus({ preventScroll: true });
  }
</script>

<div
  class="scroller"
  bind:this={scroller}
  bind:clientHeight={viewHeight}
  onscroll={() => (games.scrollTop = scroller.scrollTop)}
>
  <div class="ruler" bind:clientHeight={rowHeight}></div>
  <div class="whole" style:height="{scrolling.height}px">
    <ul style:transform="translateY({top}px)">
      {#each inSight as game, offset (game)}
        {const index = $derived(first + offset)}
        <li
          style:height="{rowHeight}px"
          aria-setsize={found.length}
          aria-posinset={index + 1}
          onfocusin={() => (cursor = index)}
        >
          <GameLine
            {game}
            tabindex={index === tabStop ? 0 : -1}
            ontoggle={(event) => toggle(index, event.shiftKey)}
            {onopen}
            {onresume}
            {onkeydown}
          />
        </li>
      {/each}
    </ul>
  </div>
</div>

<style>
  .scroller {
    position: relative;
    flex: 1;
    overflow: hidden auto;
    overflow-anchor: none;
    overscroll-behavior: contain;
  }

  .whole {
    overflow: clip;
  }

  ul {
    padding: 0;
    list-style: none;
  }

  /* Rows take this height in whole pixels, since a fraction would add up down the list. */
  .ruler {
    position: absolute;
    height: 4.25rem;
  }
</style>
