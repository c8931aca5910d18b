<!-- The rest of a pasted score sheet, from the move that could not be read. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { RESULTS } from "./sheet-words";
  import { study } from "./state.svelte";

  interface Props {
    /** Empty while nothing is known to be wrong with the rest. */
    cause: string;
    /** Whether the board is at an earlier move of the main line, where the slip may really be. */
    isEarlier: boolean;
    steppers?: Snippet;
  }

  const { cause, isEarlier, steppers }: Props = $props();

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

<section class="card" aria-label="Mend the score sheet">
  <p role="alert">
    {#if cause}
      <span class="problem">{cause}.</span>
      Play the right move, retype it, or step back.
    {:else}
      This is the rest of the game. Check it, and play on.
    {/if}
  </p>
  <textarea
    class="text-field"
    rows="2"
    aria-label="The rest of the game"
    spellcheck="false"
    autocapitalize="off"
    bind:value={study.rest}
    oninput={({ currentTarget }) => study.type({ retype: currentTarget.value })}
  ></textarea>
  <div>
    {#if isEarlier}
      <button type="button" class="button" onclick={() => study.edit("retype-from-here")}>
        Retype from here
      </button>
    {:else}
      <button type="button" class="button" onclick={stop}>Stop here</button>
      <button type="button" class="button primary" onclick={() => study.playOn()}>Play on</button>
    {/if}
    {@render steppers?.()}
  </div>
</section>

{#if asksOfResult && details}
  <Sheet title="End the game here?" onclose={() => (asksOfResult = false)}>
    <div>
      The moves stop short of the sheet’s result: <strong>{RESULTS[details.result]}</strong>
    </div>
    {#snippet footer()}
      <button type="button" class="button" onclick={() => study.edit("stop-mending")}>
        Keep the result
      </button>
      <button type="button" class="button primary" onclick={stopWithNoResult}>No result</button>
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

  textarea {
    flex: 1 0 auto;
    padding-block: var(--space-1);
    resize: none;
  }

  section > div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  div > button {
    flex: 1 0 auto;
    padding-inline: var(--space-2);
  }
</style>
