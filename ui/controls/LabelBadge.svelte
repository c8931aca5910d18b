<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import Check from "@lucide/svelte/icons/check";
  import Lock from "@lucide/svelte/icons/lock";
  import Star from "@lucide/svelte/icons/star";
  import type { Label } from "../backend/commands";
  import { say } from "../words/say";
  import { labelName } from "./labels";

  const MARKS = {
    book: BookOpen,
    forced: Lock,
    best: Star,
    good: Check,
    inaccuracy: "?!",
    mistake: "?",
    blunder: "??",
  };

  const { label }: { label: Label } = $props();
  const Mark = $derived(MARKS[label]);
</script>

<span class={["badge", label]} role="img" aria-label={say(labelName(label))}>
  {#if typeof Mark === "string"}
    {Mark}
  {:else}
    <Mark size="1.15em" strokeWidth={2.5} />
  {/if}
</span>

<style>
  .badge {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.75em;
    height: 1.75em;
    border-radius: 50%;
    color: var(--muted);
    font-size: 0.72em;
    font-weight: 800;
    line-height: 1;
    vertical-align: 0.1em;
  }

  .best {
    color: var(--success);
  }

  .inaccuracy {
    box-shadow: inset 0 0 0 1.5px;
    color: var(--accent);
  }

  .mistake {
    background: var(--accent);
    color: var(--on-accent);
  }

  .blunder {
    background: var(--danger);
    color: var(--on-accent);
  }
</style>
