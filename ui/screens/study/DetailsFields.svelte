<!-- The head of a score sheet. -->
<script lang="ts">
  import Choice from "../../controls/Choice.svelte";
  import type { DetailsForm } from "./details-form.svelte";
  import { OWN_SIDES, RESULTS } from "./sheet-words";

  const FIELDS = [
    { name: "event", label: "Title or event" },
    { name: "red", label: "Red" },
    { name: "white", label: "White" },
    { name: "date", label: "Date", placeholder: "Year-month-day" },
    { name: "round", label: "Round" },
  ] as const;
  const OUTCOMES = (["red-won", "drawn", "white-won", "unknown"] as const).map((value) => ({
    value,
    label: RESULTS[value],
  }));
  const SIDES = [
    { value: "red", label: OWN_SIDES.red },
    { value: "white", label: OWN_SIDES.white },
    { value: "neither", label: "No" },
  ] as const;

  /** A game that was played here has its result and side from the play. */
  const { form, wasPlayedHere }: { form: DetailsForm; wasPlayedHere: boolean } = $props();
  const values = $derived(form.values);
</script>

<div class="fields">
  {#each FIELDS as field (field.name)}
    <label>
      {field.label}
      <input
        class="text-field"
        name={field.name}
        autocomplete="off"
        placeholder={"placeholder" in field ? field.placeholder : undefined}
        bind:value={values[field.name]}
      >
    </label>
  {/each}
  {#if form.problem}
    {#key form.problem}
      <p class="problem" role="alert" {@attach (it) => it.scrollIntoView({ block: "nearest" })}>
        Nothing was saved: {form.problem}.
      </p>
    {/key}
  {/if}
</div>
{#if !wasPlayedHere}
  <div class="choices">
    <Choice
      legend="Result"
      options={OUTCOMES}
      value={values.result}
      onchange={(result) => (values.result = result)}
    />
    <Choice
      legend="Is this your own game?"
      options={SIDES}
      value={values.mySide ?? "neither"}
      onchange={(side) => form.claim(side === "neither" ? null : side)}
    />
    {#if values.mySide}
      <p class="muted">Review will collect your mistakes from it, to practise in Puzzles.</p>
    {/if}
  </div>
{/if}

<style>
  .fields,
  .choices {
    display: grid;
    gap: var(--space-3);
  }

  .fields {
    grid-template-columns: repeat(auto-fit, minmax(max(min(8rem, 100%), 40%), 1fr));
  }

  label {
    display: grid;
    gap: var(--space-1);
    font-weight: 600;
  }

  label:first-child,
  .problem {
    grid-column: 1 / -1;
  }

  input {
    font-weight: 400;
  }

  .choices :global(label) {
    flex: auto;
  }
</style>
