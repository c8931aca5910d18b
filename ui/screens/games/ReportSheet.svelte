<script lang="ts">
  import type { ImportView } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import { scrollsByKeyboard } from "../../controls/scroll";
  import { numeral } from "../../controls/words";
  import { summaryOf } from "./words";

  const { views, onclose }: { views: ImportView[]; onclose: () => void } = $props();
</script>

<Sheet title="Import report" {onclose}>
  {#each views as view (view)}
    {const { name, outcome } = $derived(view)}
    <div class="file">
      <h3>{name}</h3>
      <p>{summaryOf(outcome)}</p>
      {#if outcome.kind === "read" && outcome.faulty > 0}
        <ul aria-label="Games that could not be read" {@attach scrollsByKeyboard}>
          {#each outcome.faults as { game, line, cause } (game)}
            <li><strong>Game {game}, line {line}</strong>{cause}</li>
          {/each}
        </ul>
        {#if outcome.faulty > outcome.faults.length}
          <p class="muted">Only the first {numeral(outcome.faults.length)} are listed.</p>
        {/if}
      {/if}
    </div>
  {/each}
  {#snippet footer()}
    <button type="button" class="button primary" onclick={onclose}>Done</button>
  {/snippet}
</Sheet>

<style>
  .file {
    display: grid;
    gap: var(--space-2);
    overflow-wrap: anywhere;
    -webkit-user-select: text;
    user-select: text;
  }

  h3 {
    font-size: inherit;
  }

  ul {
    display: grid;
    gap: var(--space-1);
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--page);
    font-size: var(--text-small);
  }

  strong {
    color: var(--danger);
  }
</style>
