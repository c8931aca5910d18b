<script lang="ts">
  import { untrack } from "svelte";
  import type { StudyView, Subject } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import { explain } from "../../services/errors";
  import { study } from "./state.svelte";

  interface Props {
    view: StudyView;
    /** What is waiting to take this study's place. */
    next?: Subject;
    onclose: () => void;
  }

  const FIELDS = [
    { name: "event", label: "Title or event" },
    { name: "red", label: "Red" },
    { name: "white", label: "White" },
  ] as const;

  const { view, next, onclose }: Props = $props();

  const details = $state(untrack(() => ({ ...view.details })));
  let problem: string | undefined = $state();

  async function save(): Promise<void> {
    try {
      await study.save($state.snapshot(details));
      if (next) await study.replace(next);
      onclose();
    } catch (error) {
      problem = explain(error);
    }
  }
</script>

<Sheet title={next ? "Save your study first?" : "Save to Games"} {onclose}>
  {#if next}
    <p class="muted">The board has moves or comments that are not in Games.</p>
  {/if}
  {#each FIELDS as { name, label } (name)}
    <label>
      {label}
      <input class="text-field" autocomplete="off" bind:value={details[name]}>
    </label>
  {/each}
  {#if problem}
    <p class="problem" role="alert">It could not be saved: {problem}.</p>
  {/if}
  {#snippet footer()}
    {#if next}
      <button type="button" class="button" onclick={() => study.replace(next)}>Discard</button>
    {/if}
    <button type="button" class="button primary" onclick={save}>Save</button>
  {/snippet}
</Sheet>

<style>
  label {
    display: grid;
    gap: var(--space-1);
    font-weight: 600;
  }

  input {
    font-weight: 400;
  }
</style>
