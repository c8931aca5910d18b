<script lang="ts">
  import type { ImportView, Remark } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import { scrollsByKeyboard } from "../../controls/scroll";
  import { numeral } from "../../controls/words";
  import { summaryOf } from "./words";

  const { views, onclose }: { views: ImportView[]; onclose: () => void } = $props();
</script>

{#snippet remarks(label: string, kind: "fault" | "warning", first: Remark[], count: number)}
  {#if count > 0}
    <ul class={kind} aria-label={label} {@attach scrollsByKeyboard}>
      {#each first as remark (remark)}
        {const { game, line, cause } = $derived(remark)}
        <li>
          <strong>
            Game {game}{line === null ? "" : `, line ${line}`}{kind === "warning"
              ? ": imported, with a warning"
              : ""}
          </strong>
          {cause}
        </li>
      {/each}
    </ul>
    {#if count > first.length}
      <p class="muted">Only the first {numeral(first.length)} are listed.</p>
    {/if}
  {/if}
{/snippet}

<Sheet title="Import report" {onclose}>
  {#each views as view (view)}
    {const { name, outcome } = $derived(view)}
    <div class="file">
      <h3>{name}</h3>
      <p>{summaryOf(outcome)}</p>
      {#if outcome.kind === "read"}
        {@render remarks("Warnings", "warning", outcome.warnings, outcome.warned)}
        {@render remarks("Games that could not be read", "fault", outcome.faults, outcome.faulty)}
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

  .fault strong {
    color: var(--danger);
  }
</style>
