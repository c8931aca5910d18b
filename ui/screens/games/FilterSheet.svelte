<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import Choice from "../../controls/Choice.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { reveal } from "../../controls/scroll";
  import { explain } from "../../services/errors";
  import { NO_FILTER, SCORE_NAMES } from "./filter";
  import { games } from "./state.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const form = $props.id();

  const RESULTS = [
    { value: "any", label: "Any" },
    ...(["red", "draw", "white", "unfinished"] as const).map((value) => ({
      value,
      label: SCORE_NAMES[value],
    })),
  ] as const;
  const ORDERS = [
    { value: "listed", label: "As added" },
    { value: "newest", label: "Newest" },
    { value: "oldest", label: "Oldest" },
  ] as const;

  let draft = $state({ ...games.filter });
  let problem: string | undefined = $state();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    games.search({ ...draft }).then(onclose, (error: unknown) => (problem = explain(error)));
  }

  function clear(): void {
    draft = { ...NO_FILTER, collection: draft.collection, words: draft.words };
    problem = undefined;
  }
</script>

{#snippet field(
  label: string,
  part: "player" | "event" | "from" | "until" | "fen",
  example: string,
)}
  <label>
    {label}
    <input
      class="text-field"
      placeholder={example}
      autocomplete="off"
      spellcheck="false"
      bind:value={draft[part]}
    >
  </label>
{/snippet}

<Sheet title="Filter" {onclose}>
  <form id={form} {onsubmit}>
    <div class="pair">
      {@render field("Player", "player", "Anyone")}
      {@render field("Event", "event", "Any")}
      {@render field("From", "from", "Year or date")}
      {@render field("Until", "until", "Year or date")}
    </div>
    <div class="results">
      <Choice
        legend="Result"
        options={RESULTS}
        value={draft.result ?? "any"}
        onchange={(result) => (draft.result = result === "any" ? null : result)}
        stacked
      />
    </div>
    <label>
      Opening
      <select class="text-field" bind:value={draft.opening}>
        <option value="">Any opening</option>
        {#each games.library?.openings ?? [] as opening (opening)}
          <option>{opening}</option>
        {/each}
      </select>
      <ChevronDown size={20} />
    </label>
    {@render field("Reaching a position", "fen", "Paste a FEN, or search from Study")}
    <Choice
      legend="Order"
      options={ORDERS}
      value={draft.order}
      onchange={(order) => (draft.order = order)}
    />
    {#if problem}
      <p class="problem" role="alert" {@attach reveal}>That cannot be searched for: {problem}.</p>
    {/if}
  </form>
  {#snippet footer()}
    <button type="button" class="button" onclick={clear}>Clear</button>
    <button type="submit" class="button primary" {form}>Show games</button>
  {/snippet}
</Sheet>

<style>
  form,
  .pair {
    display: grid;
    grid-column: 1 / -1;
    gap: var(--space-3);
  }

  .pair {
    grid-template-columns: 1fr 1fr;
  }

  label {
    position: relative;
    display: grid;
    gap: var(--space-1);
    font-weight: 600;
  }

  .text-field {
    font-weight: 400;
  }

  select.text-field {
    color: inherit;
    font-family: inherit;
    font-size: inherit;
    appearance: none;
    cursor: pointer;
  }

  label :global(.lucide) {
    position: absolute;
    right: var(--space-3);
    bottom: var(--space-3);
    pointer-events: none;
  }

  .results :global(.stacked label) {
    justify-content: center;
    padding: 0 var(--space-2);
  }
</style>
