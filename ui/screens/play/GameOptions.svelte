<!-- The row of New game that the rarer choices are folded under. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import { type Snippet, untrack } from "svelte";
  import { reveal } from "../../controls/scroll";
  import { t } from "../../words/say";

  interface Props {
    /** What has been chosen inside, if it is not the usual. */
    summary: string;
    startsOpen: boolean;
    children: Snippet;
  }

  const { summary, startsOpen, children }: Props = $props();

  let isOpen = $state(untrack(() => startsOpen));
</script>

<button type="button" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
  <span class="words"
    ><strong>{t("newgame-options")}</strong> <span class="muted">{summary}</span></span
  >
  <ChevronDown size={20} />
</button>
{#if isOpen}
  <div class="inside" {@attach reveal}>{@render children()}</div>
{/if}

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--touch);
    padding: var(--space-1) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    text-align: left;
  }

  .words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 var(--space-2);
  }

  strong {
    font-weight: 600;
  }

  [aria-expanded="true"] :global(svg) {
    transform: scaleY(-1);
  }

  .inside {
    display: grid;
    gap: var(--space-3);
  }
</style>
