<script lang="ts">
  import Choice from "../../controls/Choice.svelte";
  import Select from "../../controls/Select.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { reveal } from "../../controls/scroll";
  import { explain } from "../../services/errors";
  import Field from "./Field.svelte";
  import { NO_FILTER, RESULTS } from "./filter";
  import { games } from "./state.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const form = $props.id();

  const CHOICES = [{ value: "any", label: "Any" }, ...RESULTS] as const;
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

<Sheet title="Filter" {onclose}>
  <form id={form} {onsubmit}>
    <div class="pair">
      <Field label="Player" placeholder="Anyone" bind:value={draft.player} />
      <Field label="Event" placeholder="Any" bind:value={draft.event} />
      <Field label="From" placeholder="Year or date" bind:value={draft.from} />
      <Field label="Until" placeholder="Year or date" bind:value={draft.until} />
    </div>
    <div class="results">
      <Choice
        legend="Result"
        options={CHOICES}
        value={draft.result ?? "any"}
        onchange={(result) => (draft.result = result === "any" ? null : result)}
        stacked
      />
    </div>
    <Select
      label="Opening"
      options={[
        { value: "", label: "Any opening" },
        ...(games.library?.openings ?? []).map((name) => ({ value: name, label: name })),
      ]}
      value={draft.opening}
      onchange={(opening) => (draft.opening = opening)}
    />
    <Field
      label="Reaching a position"
      placeholder="Paste a FEN, or search from Study"
      bind:value={draft.fen}
    />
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

  .results :global(.stacked label) {
    justify-content: center;
    padding: 0 var(--space-2);
  }
</style>
