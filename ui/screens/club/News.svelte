<!-- What came of saving a page or a table. -->
<script lang="ts">
  import { reveal } from "../../controls/scroll";
  import { type Phrase, say } from "../../words/say";

  const { text }: { text: Phrase | undefined } = $props();
</script>

{#if text}
  <p role="status" {@attach reveal}>{say(text)}</p>
{/if}

<style>
  p {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-wash);
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }
</style>
