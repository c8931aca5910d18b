<script lang="ts">
  import type { OpeningRow } from "../../backend/commands";
  import { SIDE_NAMES } from "../../board/pieces";
  import { percent } from "../../words/formats";
  import { say, t } from "../../words/say";
  import ChooseButton from "./ChooseButton.svelte";
  import Difficulty from "./Difficulty.svelte";
  import { record, sidesOf, summary } from "./words";

  interface Props {
    row: OpeningRow;
    onopen: () => void;
    onchanged: () => void;
  }

  const { row, onopen, onchanged }: Props = $props();

  const { number, name, opening, standing } = $derived(row);
  const begun = $derived(
    sidesOf(row).filter((side) => row[side].mastery > 0 || record(row[side].results)),
  );
</script>

<li class="card">
  <button type="button" class="open" onclick={onopen}>
    {#if number}
      <span class="number">{number}</span>
    {/if}
    <span class="words">
      <span>
        <strong>{number ? opening.moves : row.title}</strong>
        <span class="muted beside">{number ? name : opening.moves}</span>
      </span>
      <span class="muted">
        {#if standing}
          <Difficulty difficulty={standing.difficulty} />
        {/if}
        {summary(row)}
      </span>
      {#each begun as side (side)}
        <span class="side muted">
          <span>{say(SIDE_NAMES[side])}</span>
          <progress max="100" value={row[side].mastery} aria-hidden="true"></progress>
          <span>{t("openings-learnt", { percent: percent(row[side].mastery / 100) })}</span>
          <span>{record(row[side].results)}</span>
        </span>
      {/each}
    </span>
  </button>
  <ChooseButton {row} {onchanged} />
</li>

<style>
  li {
    display: flex;
    align-items: center;
    padding-right: var(--space-1);
    border-radius: var(--radius);
  }

  .open {
    display: flex;
    flex: 1;
    align-items: center;
    align-self: stretch;
    gap: var(--space-3);
    min-width: 0;
    padding: var(--space-2) 0 var(--space-2) var(--space-3);
    border-radius: var(--radius);
    text-align: left;
  }

  .number {
    flex: none;
    min-width: 1.9em;
    color: var(--muted);
    font-size: min(1rem, 20px);
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  .words {
    display: grid;
    flex: 1;
    gap: 2px;
    min-width: 0;
  }

  strong {
    margin-right: var(--space-1);
    font-weight: 600;
  }

  /* It takes a line of its own, sooner than break in a move. */
  .beside {
    display: inline-block;
  }

  .side {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
  }

  .side > :first-child {
    min-width: 2.7em;
  }

  progress {
    width: 3rem;
  }

  @media (hover: hover) {
    li:has(.open:hover) {
      border-color: var(--accent);
    }
  }
</style>
