<!-- The moves, variations and comments. A step costs the same however many there are. -->
<script lang="ts" module>
  /** Each passage has its own, so that a step disturbs no passage but those that it is near. */
  class Attention {
    /** The move on the board, while it is in this passage or one beside it. */
    current: number | undefined = $state();
  }
</script>

<script lang="ts">
  import type { TreeView } from "../../backend/commands";
  import { remembered } from "../../services/memory";
  import { t } from "../../words/say";
  import Passage from "./Passage.svelte";
  import { cutIntoPassages } from "./passages";

  interface Props {
    tree: TreeView;
    /** The node on the board. */
    current: number;
    onselect: (node: number) => void;
  }

  const { tree, current, onselect }: Props = $props();

  /** As each passage was last drawn, so that a scroll position means the same after Back. */
  const heights = remembered("passage-heights", (): number[] => []);

  const passages = $derived(
    cutIntoPassages(tree.paragraphs).map((paragraphs) => ({
      paragraphs,
      attention: new Attention(),
    })),
  );
  const passageOfNode = $derived(
    new Map(
      passages.flatMap(({ paragraphs }, index) =>
        paragraphs.flatMap(({ moves }) => moves.map(({ node }) => [node, index] as const)),
      ),
    ),
  );

  // The neighbours are drawn too, or they would shift the move as they came into sight.
  $effect.pre(() => {
    const index = passageOfNode.get(current) ?? 0;
    const near = passages.slice(Math.max(index - 1, 0), index + 2);
    for (const { attention } of near) attention.current = current;
    return () => {
      for (const { attention } of near) attention.current = undefined;
    };
  });
</script>

<div class="tree" data-repeats>
  {#if tree.introduction}
    <p class="comment">{tree.introduction}</p>
  {/if}
  {#each passages as { paragraphs, attention }, index}
    <Passage
      {paragraphs}
      current={attention.current}
      lastHeight={() => heights[index]}
      onmeasure={(height) => (heights[index] = height)}
      {onselect}
    />
  {:else}
    <p class="comment">{t("study-no-moves")}</p>
  {/each}
</div>

<style>
  .tree {
    padding: var(--space-1) var(--space-2) var(--space-2);
  }

  .tree :global(.comment) {
    padding: var(--space-1);
    color: var(--muted);
    font-size: var(--text-small);
    overflow-wrap: anywhere;
    -webkit-user-select: text;
    user-select: text;
  }
</style>
