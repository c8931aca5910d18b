<script lang="ts">
  import type { StudyView } from "../../backend/types";
  import { centreInScroller } from "../../controls/scroll";

  /** Deeper variations are drawn at this depth, to leave room for their moves. */
  const DEEPEST_INDENT = 5;

  const { view, onselect }: { view: StudyView; onselect: (node: number) => void } = $props();
</script>

<div class="tree" data-repeats>
  {#if view.introduction}
    <p class="comment">{view.introduction}</p>
  {/if}
  {#each view.paragraphs as { depth, moves }}
    <p class={{ variation: depth > 0 }} style:--depth={Math.min(depth, DEEPEST_INDENT)}>
      {#each moves as { node, number, text, comment } (node)}
        <button
          type="button"
          aria-current={node === view.node ? "step" : undefined}
          tabindex={node === view.node ? 0 : -1}
          onclick={() => onselect(node)}
          {@attach node === view.node && centreInScroller}
        >
          <span class="move">
            {#if number}
              <span class="muted">{number}</span>
            {/if}
            {text}
          </span>
        </button>
        {#if comment}
          <span class="comment">{comment}</span>
        {/if}
      {/each}
    </p>
  {:else}
    <p class="comment">Move for both sides. Step back and play another move to add a variation.</p>
  {/each}
</div>

<style>
  .tree {
    padding: var(--space-1) var(--space-2) var(--space-2);
  }

  button {
    min-width: var(--touch);
    min-height: var(--row);
    outline-offset: -2px;
    font-weight: 600;
    white-space: nowrap;
  }

  .move {
    padding: var(--space-1);
    border-radius: 6px;
  }

  .muted,
  .variation button {
    font-weight: 400;
  }

  [aria-current] .move {
    background: var(--accent-wash);
  }

  .variation {
    margin-left: calc(var(--depth) * var(--space-3) - var(--space-2));
    padding-left: var(--space-1);
    border-left: 2px solid var(--line);
  }

  .comment {
    padding: var(--space-1);
    color: var(--muted);
    font-size: var(--text-small);
    overflow-wrap: anywhere;
    -webkit-user-select: text;
    user-select: text;
  }
</style>
