<script lang="ts">
  import Choice from "../../controls/Choice.svelte";
  import Select from "../../controls/Select.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { reveal } from "../../controls/scroll";
  import { explain } from "../../services/errors";
  import { alphabetically } from "../../words/formats";
  import { type Phrase, t } from "../../words/say";
  import Field from "./Field.svelte";
  import { NO_FILTER, resultOptions } from "./filter";
  import { games } from "./state.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const form = $props.id();

  const results = $derived([
    { value: "any", label: t("games-any-result") },
    ...resultOptions(),
  ] as const);
  const orders = $derived([
    { value: "listed", label: t("games-order-listed") },
    { value: "newest", label: t("games-order-newest") },
    { value: "oldest", label: t("games-order-oldest") },
  ] as const);

  let draft = $state({ ...games.filter });
  let problem: Phrase | undefined = $state.raw();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    games.search({ ...draft }).then(onclose, (error: unknown) => (problem = explain(error)));
  }

  function clear(): void {
    draft = { ...NO_FILTER, collection: draft.collection, words: draft.words };
    problem = undefined;
  }
</script>

<Sheet title={t("games-filter")} {onclose}>
  <form id={form} {onsubmit}>
    <div class="pair">
      <Field
        label={t("games-player")}
        placeholder={t("games-any-player")}
        bind:value={draft.player}
      />
      <Field label={t("games-event")} placeholder={t("games-any-event")} bind:value={draft.event} />
      <Field
        label={t("games-from")}
        placeholder={t("games-year-or-date")}
        bind:value={draft.from}
      />
      <Field
        label={t("games-until")}
        placeholder={t("games-year-or-date")}
        bind:value={draft.until}
      />
    </div>
    <div class="results">
      <Choice
        legend={t("games-result")}
        options={results}
        value={draft.result ?? "any"}
        onchange={(result) => (draft.result = result === "any" ? null : result)}
        stacked
      />
    </div>
    <Select
      label={t("games-opening")}
      options={[
        { value: "", label: t("games-any-opening") },
        ...(games.library?.openings ?? [])
          .toSorted(alphabetically)
          .map((name) => ({ value: name, label: name })),
      ]}
      value={draft.opening}
      onchange={(opening) => (draft.opening = opening)}
    />
    <Field
      label={t("games-position")}
      placeholder={t("games-position-advice")}
      bind:value={draft.fen}
    />
    <Choice
      legend={t("games-order")}
      options={orders}
      value={draft.order}
      onchange={(order) => (draft.order = order)}
    />
    {#if problem}
      <p class="problem" role="alert" {@attach reveal}>
        {t("games-not-searched", { cause: problem })}
      </p>
    {/if}
  </form>
  {#snippet footer()}
    <button type="button" class="button" onclick={clear}>{t("games-clear-filter")}</button>
    <button type="submit" class="button primary" {form}>{t("games-show")}</button>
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
