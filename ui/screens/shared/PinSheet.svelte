<!-- Asks for the PIN, and clears one that has been forgotten. -->
<script lang="ts">
  import { commands } from "../../backend/commands";
  import { notices } from "../../services/notices.svelte";
  import FieldSheet from "./FieldSheet.svelte";

  const { onanswer }: { onanswer: (isEntered: boolean) => void } = $props();

  let isForgotten = $state(false);

  const onclose = (): void => onanswer(false);

  async function enter(pin: string): Promise<void> {
    await commands.enterPin(pin);
    onanswer(true);
  }

  async function clear(word: string): Promise<void> {
    await commands.clearForgottenPin(word);
    notices.show("The PIN is cleared. You can set a new one in Settings.", { isQuiet: true });
    onclose();
  }
</script>

{#if isForgotten}
  <FieldSheet
    title="Clear the PIN"
    label="Type the word “forgotten”"
    field={{ autocapitalize: "none" }}
    yes="Clear the PIN"
    onsubmit={clear}
    {onclose}
  >
    <p class="muted">Nothing else is lost. The PIN only stops accidents, so anyone can clear it.</p>
  </FieldSheet>
{:else}
  <FieldSheet
    title="Enter the PIN"
    label="PIN"
    field={{ type: "password", inputmode: "numeric", maxlength: 4 }}
    yes="Continue"
    onsubmit={enter}
    {onclose}
  >
    <button type="button" class="button plain" onclick={() => (isForgotten = true)}>
      Forgotten it?
    </button>
  </FieldSheet>
{/if}

<style>
  .button.plain {
    justify-self: start;
    margin: calc(-1 * var(--space-2));
    color: var(--accent);
    font-size: var(--text-small);
  }
</style>
