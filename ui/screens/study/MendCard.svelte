<!-- The rest of a pasted score sheet, from the move that could not be read. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Sentence from "../../controls/Sentence.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { type Phrase, say, t } from "../../words/say";
  import { slot } from "../../words/slot";
  import SaveButton from "./SaveButton.svelte";
  import { RESULTS } from "./sheet-words";
  import { study } from "./state.svelte";

  interface Props {
    /** Empty while nothing is known to be wrong with the rest. */
    cause: Phrase;
    /** Whether the board is at an earlier move of the main line, where the slip may really be. */
    isEarlier: boolean;
    /** For when the screen has no room for its own Save. */
    offersSave: boolean;
    steppers?: Snippet;
  }

  const { cause, isEarlier, offersSave, steppers }: Props = $props();

  let asksOfResult = $state(false);

  const details = $derived(study.view?.details);

  function stop(): void {
    if (details?.result !== "unknown" && study.rest.trim()) asksOfResult = true;
    else study.edit("stop-mending");
  }

  async function stopWithNoResult(): Promise<void> {
    if (details) await study.describe({ ...details, result: "unknown" });
    study.edit("stop-mending");
  }
</script>

<section class="card" aria-label={t("study-mend")}>
  <p role="alert">
    {#if cause}
      <span class="problem">{t("study-mend-cause", { cause })}</span>
      {t("study-mend-advice")}
    {:else}
      {t("study-mend-check")}
    {/if}
  </p>
  <div class="rest">
    <textarea
      class="text-field"
      rows="2"
      aria-label={t("study-mend-rest")}
      spellcheck="false"
      autocapitalize="off"
      bind:value={study.rest}
      oninput={({ currentTarget }) => study.type({ retype: currentTarget.value })}
    ></textarea>
    {#if offersSave}
      <SaveButton />
    {/if}
  </div>
  <div class="buttons">
    {#if isEarlier}
      <button type="button" class="button" onclick={() => study.edit("retype-from-here")}>
        {t("study-mend-retype")}
      </button>
    {:else}
      <button type="button" class="button" onclick={stop}>{t("study-mend-stop")}</button>
      <button type="button" class="button primary" onclick={() => study.playOn()}>
        {t("study-mend-play-on")}
      </button>
    {/if}
    {@render steppers?.()}
  </div>
</section>

{#if asksOfResult && details}
  <Sheet title={t("study-mend-end")} onclose={() => (asksOfResult = false)}>
    <div>
      <Sentence words={t("study-mend-short", { result: slot("result") })}>
        {#snippet result()}
          <strong>{say(RESULTS[details.result])}</strong>
        {/snippet}
      </Sentence>
    </div>
    {#snippet footer()}
      <button type="button" class="button" onclick={() => study.edit("stop-mending")}>
        {t("study-mend-keep-result")}
      </button>
      <button type="button" class="button primary" onclick={stopWithNoResult}>
        {t("study-mend-no-result")}
      </button>
    {/snippet}
  </Sheet>
{/if}

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
    min-height: 0;
    padding: var(--space-2) var(--space-3);
    overflow: hidden auto;
  }

  p {
    font-size: var(--text-small);
  }

  .problem {
    font-weight: 600;
  }

  .rest {
    display: flex;
    flex: 1 0 auto;
    gap: var(--space-1);
  }

  textarea {
    flex: 1;
    min-width: 0;
    padding-block: var(--space-1);
    resize: none;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .buttons > button {
    flex: 1 0 auto;
    padding-inline: var(--space-2);
  }
</style>
