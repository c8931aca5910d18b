<!-- A few hundred of a tree's moves. Far from sight it is only an empty space of their height. -->
<script lang="ts">
  import type { Paragraph } from "../../backend/commands";
  import { say } from "../../words/say";
  import MoveButton from "./MoveButton.svelte";

  /** Deeper variations are drawn at this depth, to leave room for their moves. */
  const DEEPEST_INDENT = 5;
  /** For guessing the height of a passage that has never been drawn. */
  const MOVES_PER_LINE = 5;

  interface Props {
    paragraphs: Paragraph[];
    /** The node on the board, if it is near enough for this passage to be drawn for its sake. */
    current: number | undefined;
    lastHeight: () => number | undefined;
    onmeasure: (height: number) => void;
    onselect: (node: number) => void;
  }

  const { paragraphs, current, lastHeight, onmeasure, onselect }: Props = $props();

  let isInSight = $state(false);

  function spaceKept(): string {
    const height = lastHeight();
    if (height !== undefined) return `${height}px`;
    const lines = paragraphs.reduce(
      (sum, { moves }) => sum + Math.ceil(moves.length / MOVES_PER_LINE),
      0,
    );
    return `calc(${lines} * var(--row))`;
  }

  function watchSight(element: HTMLElement): () => void {
    const observer = new IntersectionObserver(
      (changes) => (isInSight = changes.at(-1)?.isIntersecting ?? false),
      { root: element.offsetParent, rootMargin: "100% 0px" },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }

  function measure(element: HTMLElement): () => void {
    const observer = new ResizeObserver(() => onmeasure(element.getBoundingClientRect().height));
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<div {@attach watchSight}>
  {#if isInSight || current !== undefined}
    <div {@attach measure}>
      {#each paragraphs as { depth, moves }}
        <p class={{ variation: depth > 0 }} style:--depth={Math.min(depth, DEEPEST_INDENT)}>
          {#each moves as { node, number, introduction, text, comment } (node)}
            {#if introduction}
              <span class="comment">{introduction}</span>
            {/if}
            <MoveButton
              {number}
              text={say(text)}
              isCurrent={node === current}
              isMinor={depth > 0}
              onclick={() => onselect(node)}
            />
            {#if comment}
              <span class="comment">{comment}</span>
            {/if}
          {/each}
        </p>
      {/each}
    </div>
  {:else}
    <div style:height={spaceKept()}></div>
  {/if}
</div>

<style>
  .variation {
    margin-left: calc(var(--depth) * var(--space-3) - var(--space-2));
    padding-left: var(--space-1);
    border-left: 2px solid var(--line);
  }
</style>
