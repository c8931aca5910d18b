<!-- A sentence with markup in it. Each `slot` in its words is drawn by the snippet of that name. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { splitAtSlots } from "../words/slot";

  const { words, ...snippets }: { words: string } & Record<string, Snippet | string> = $props();
</script>

{#each splitAtSlots(words) as part, index (index)}
  {const snippet = $derived(index % 2 === 1 && Object.hasOwn(snippets, part) && snippets[part])}
  {#if typeof snippet === "function"}
    {@render snippet()}
  {:else}
    {part}
  {/if}
{/each}
