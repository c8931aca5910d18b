<!-- The head of a score sheet. -->
<script lang="ts">
  import Choice from "../../controls/Choice.svelte";
  import { say, t } from "../../words/say";
  import type { DetailsForm } from "./details-form.svelte";
  import { ownSide, RESULTS } from "./sheet-words";

  /** A game that was played here has its result and side from the play. */
  const { form, wasPlayedHere }: { form: DetailsForm; wasPlayedHere: boolean } = $props();
  const values = $derived(form.values);

  const fields = $derived([
    { name: "event", label: t("study-event") },
    { name: "red", label: t("common-red") },
    { name: "white", label: t("common-white") },
    { name: "date", label: t("study-date"), placeholder: t("study-date-format") },
    { name: "round", label: t("study-round") },
  ] as const);
  const outcomes = $derived(
    (["red-won", "drawn", "white-won", "unknown"] as const).map((value) => ({
      value,
      label: say(RESULTS[value]),
    })),
  );
  const sides = $derived([
    { value: "red", label: say(ownSide("red")) },
    { value: "white", label: say(ownSide("white")) },
    { value: "neither", label: t("study-not-own") },
  ] as const);
</script>

<div class="fields">
  {#each fields as field (field.name)}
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
        {t("study-not-saved", { cause: form.problem })}
      </p>
    {/key}
  {/if}
</div>
{#if !wasPlayedHere}
  <div class="choices">
    <Choice
      legend={t("study-result")}
      options={outcomes}
      value={values.result}
      onchange={(result) => (values.result = result)}
    />
    <Choice
      legend={t("study-own-game")}
      options={sides}
      value={values.mySide ?? "neither"}
      onchange={(side) => form.claim(side === "neither" ? null : side)}
    />
    {#if values.mySide}
      <p class="muted">{t("study-own-game-advice")}</p>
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
