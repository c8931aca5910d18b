<!-- A board with a column of panels: below it when upright, and beside it when wide. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    board: Snippet;
    children: Snippet;
    /** With large text, the panels may need more than one screen. */
    scrolls?: boolean;
    /** The height in pixels that the board leaves to the panels below it, if it can. */
    room?: number;
  }

  const { board, children, scrolls = false, room = 290 }: Props = $props();
</script>

<div class={["layout", { scrolls }]} data-scroll="board and panels" style:--room="{room}px">
  <div class="board">{@render board()}</div>
  <div class="panel">{@render children()}</div>
</div>

<style>
  .layout {
    --margin: clamp(0px, (100cqw - 440px) / 16, var(--space-5));
    --size: min(100cqw - 2 * var(--margin), max(328px, min(100cqh - var(--room), 62cqh)));
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    justify-items: center;
    gap: calc(var(--space-2) + var(--margin) / 2);
    height: 100%;
    padding: max(var(--margin), min(3cqh - 14px, var(--space-4))) var(--margin)
      calc(var(--space-1) + var(--margin) / 2);
  }

  .scrolls {
    overflow: hidden auto;
  }

  .board {
    position: relative;
    z-index: 1;
    width: var(--size);
  }

  .panel {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    width: 100%;
    max-width: calc(var(--size) + 2 * var(--space-6));
    min-height: 0;
    padding-inline: var(--space-2);
  }

  @media (max-width: 440px) {
    .board {
      --frame-width: 4px;
      --frame-radius: 0;
    }
  }

  @media (min-height: 720px) {
    .panel {
      gap: var(--space-2);
    }
  }

  @media (min-aspect-ratio: 6 / 5) {
    .layout {
      --margin: clamp(var(--space-3), 6cqh - 16px, var(--space-6));
      --panel: clamp(min(360px, 45cqw), 31cqw, 28rem);
      --size: min(100cqh - 2 * var(--margin), 100cqw - var(--panel) - 3 * var(--margin));
      grid-template: minmax(0, 1fr) / var(--size) var(--panel);
      justify-content: center;
      gap: var(--margin);
      padding: calc((100cqh - var(--size)) / 2) var(--margin);
    }

    .panel {
      max-width: none;
      padding: 0;
    }
  }
</style>
