<script lang="ts">
  import type { AnalysisView } from "../../backend/commands";
  import Switch from "../../controls/Switch.svelte";
  import { desk } from "./desk.svelte";

  interface Props {
    analysis: AnalysisView | undefined;
    /** How the rules have ended the game, if they have. */
    outcome: string | null;
    onplay: (notation: string) => void;
  }

  const { analysis, outcome, onplay }: Props = $props();

  const detail = $derived.by(() => {
    if (!desk.engineOn) return "Off";
    if (outcome) return outcome;
    if (!analysis) return "Thinking…";
    if (analysis.fromTables) return "Every move, from the endgame tables";
    const hasFigures = analysis.lines.some(({ score }) => /^[+-]/.test(score));
    return `Depth ${analysis.depth}${hasFigures ? ", in men for Red" : ""}`;
  });
</script>

<div class="switch">
  <Switch
    label="Engine"
    {detail}
    checked={desk.engineOn}
    onchange={(on) => desk.change({ engineOn: on })}
  />
</div>
{#if desk.engineOn}
  <ol class="rows" data-repeats>
    {#each analysis?.lines ?? [] as { score, first, moves }}
      <li>
        <button type="button" onclick={() => onplay(first.notation)}>
          <span class="score">{score}</span>
          <span class="line"><strong>{first.notation}</strong> {moves.slice(1).join(" ")}</span>
        </button>
      </li>
    {/each}
  </ol>
{/if}

<style>
  .switch {
    padding: var(--space-1) var(--space-3);
  }

  /* Room for three lines, so that nothing below moves as they come. */
  ol {
    min-height: calc(3 * max(var(--row), 1.3em) + var(--space-1));
  }

  .score {
    flex: none;
    min-width: 3.6em;
    padding: 2px var(--space-2);
    border-radius: 6px;
    background: var(--sunken);
    font-size: var(--text-small);
    font-weight: 700;
    text-align: center;
  }

  .line {
    overflow: hidden;
    color: var(--muted);
    text-overflow: ellipsis;
    white-space: nowrap;
    word-spacing: 0.2em;
  }

  strong {
    color: var(--text);
  }
</style>
