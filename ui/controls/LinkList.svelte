<!-- A card of places to go. -->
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

<script lang="ts" generics="Row extends Link">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import type { Snippet } from "svelte";
  import { t } from "../words/say";

  interface Props {
    title?: string;
    links: Row[];
    /** Stands at the start of each row. */
    picture?: Snippet<[Row]>;
  }

  const { title, links, picture }: Props = $props();
</script>

<section>
  {#if title}
    <h2>{title}</h2>
  {/if}
  <ul class="card rows">
    {#each links as link}
      {const { title, detail, note, done, open } = $derived(link)}
      <li>
        <button type="button" onclick={open}>
          {@render picture?.(link)}
          <span class={["words", { beside: picture }]}>
            <strong>{title}</strong>
            <span class="muted">{detail}</span>
          </span>
          {#if done}
            <span class="done" role="img" aria-label={t("shared-row-done")}
              ><CircleCheck size={22} /></span
            >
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
    overflow-wrap: anywhere;
  }

  .beside {
    padding-left: var(--space-1);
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
