<script lang="ts">
  import { untrack } from "svelte";
  import { commands, type DetailsView, type GameRef } from "../../backend/commands";
  import Choice from "../../controls/Choice.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { reveal } from "../../controls/scroll";
  import { explain } from "../../services/errors";
  import { type Phrase, phrase, t } from "../../words/say";
  import Field from "./Field.svelte";
  import { resultOptions } from "./filter";
  import { games } from "./state.svelte";

  interface Props {
    game: GameRef;
    view: DetailsView;
    onclose: () => void;
  }

  const { game, view, onclose }: Props = $props();
  const form = $props.id();

  const sides = $derived([
    { value: "red", label: t("common-red") },
    { value: "white", label: t("common-white") },
    { value: "neither", label: t("games-neither-side") },
  ] as const);

  const draft = $state(untrack(() => ({ ...view.details })));
  let problem: Phrase | undefined = $state.raw();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    games
      .change(() => commands.editGameDetails(game, draft), phrase("games-details-saved"))
      .then(onclose, (error: unknown) => (problem = explain(error)));
  }
</script>

<Sheet title={t("games-details")} {onclose}>
  <form id={form} {onsubmit}>
    <div class="wide"><Field label={t("common-red")} bind:value={draft.red} /></div>
    <div class="wide"><Field label={t("common-white")} bind:value={draft.white} /></div>
    <div class="wide"><Field label={t("games-event")} bind:value={draft.event} /></div>
    <Field label={t("games-date")} placeholder={t("games-date-example")} bind:value={draft.date} />
    <Field label={t("games-round")} bind:value={draft.round} />
    {#if problem}
      <p class="problem wide" role="alert" {@attach reveal}>
        {t("games-not-saved", { cause: problem })}
      </p>
    {/if}
    {#if !view.isScoreFixed}
      <div class="wide results">
        <Choice
          legend={t("games-result")}
          options={resultOptions()}
          value={draft.result}
          onchange={(result) => (draft.result = result)}
          stacked
        />
      </div>
    {/if}
    {#if !view.isSideFixed}
      <div class="wide">
        <Choice
          legend={t("games-my-side")}
          options={sides}
          value={draft.mySide ?? "neither"}
          onchange={(side) => (draft.mySide = side === "neither" ? null : side)}
        />
      </div>
    {/if}
  </form>
  {#snippet footer()}
    <button type="button" class="button" onclick={onclose}>{t("common-cancel")}</button>
    <button type="submit" class="button primary" {form}>{t("common-save")}</button>
  {/snippet}
</Sheet>

<style>
  form {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(auto-fit, minmax(max(8rem, 40%), 1fr));
    gap: var(--space-3);
  }

  .wide {
    grid-column: 1 / -1;
  }

  .results :global(.stacked label) {
    justify-content: center;
    padding-block: 0;
  }
</style>
