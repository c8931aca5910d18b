<!-- A titled card of places to go. -->
<script lang="ts" module>
  export interface Link {
    title: string;
    detail?: string;
    /** A count or the like, at the end of the row. */
    note?: string;
    done?: boolean;
    open: () => void;
  }
</script>

<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import CircleCheck from "@lucide/svelte/icons/circle-check";

  const { title, links }: { title: string; links: Link[] } = $props();
</script>

<section>
  <h2>{title}</h2>
  <ul class="card rows">
    {#each links as { title, detail, note, done, open }}
      <li>
        <button type="button" onclick={open}>
          <span class="words">
            <strong>{title}</strong>
            <span class="muted">{detail}</span>
          </span>
          {#if done}
            <span class="done" role="img" aria-label="Done"><CircleCheck size={22} /></span>
          {:else}
            <span class="muted note">{note}</span>
            <ChevronRight size={20} />
          {/if}
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  h2 {
    padding: var(--space-2) var(--space-1);
    font-size: 1.0625rem;
  }

  ul {
    overflow: hidden;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  ul button {
    min-height: 52px;
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-4);
    color: var(--muted);
  }

  .words {
    display: grid;
    flex: 1;
  }

  strong {
    color: var(--text);
    font-weight: 600;
  }

  .note {
    white-space: nowrap;
  }

  .done {
    display: grid;
    color: var(--success);
  }
</style>
