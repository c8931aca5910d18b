<!-- Asks for one short thing to be typed, and says what is wrong with it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLInputAttributes } from "svelte/elements";
  import Sheet from "../../controls/Sheet.svelte";
  import { explain } from "../../services/errors";
  import { type Phrase, say, t } from "../../words/say";

  interface Props {
    title: string;
    label: string;
    field: HTMLInputAttributes;
    yes: string;
    /** Rejects with the reason, if what was typed will not do. */
    onsubmit: (typed: string) => Promise<void>;
    onclose: () => void;
    children: Snippet;
  }

  const { title, label, field, yes, onsubmit, onclose, children }: Props = $props();
  const form = $props.id();

  let input: HTMLInputElement | undefined = $state();
  let problem: Phrase | undefined = $state();

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await onsubmit(input?.value ?? "").catch((error: unknown) => {
      problem = explain(error);
      input?.focus();
      input?.select();
    });
  }

  // After the sheet has taken the focus for itself.
  $effect(() => queueMicrotask(() => input?.focus()));
</script>

<Sheet {title} {onclose}>
  <form id={form} onsubmit={submit}>
    <label>
      {label}
      <input
        class="text-field"
        autocomplete="off"
        spellcheck="false"
        enterkeyhint="done"
        {...field}
        bind:this={input}
        oninput={() => (problem = undefined)}
      >
    </label>
    {#if problem}
      <p class="problem" role="alert">{say(problem)}.</p>
    {/if}
    {@render children()}
  </form>
  {#snippet footer()}
    <button type="button" class="button" onclick={onclose}>{t("common-cancel")}</button>
    <button type="submit" class="button primary" {form}>{yes}</button>
  {/snippet}
</Sheet>

<style>
  form {
    display: grid;
    gap: var(--space-3);
  }

  label {
    display: grid;
    gap: var(--space-1);
    font-weight: 600;
  }

  .problem::first-letter {
    text-transform: uppercase;
  }
</style>
