<!-- Asks for the PIN, and clears one that has been forgotten. -->
<script lang="ts">
  import { commands } from "../../backend/commands";
  import { notices } from "../../services/notices.svelte";
  import { phrase, t } from "../../words/say";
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
    notices.show(phrase("shared-pin-cleared"), { isQuiet: true });
    onclose();
  }
</script>

{#if isForgotten}
  <FieldSheet
    title={t("shared-pin-clear")}
    label={t("shared-pin-type-word", { word: phrase("record-pin-word") })}
    field={{ autocapitalize: "none" }}
    yes={t("shared-pin-clear")}
    onsubmit={clear}
    {onclose}
  >
    <p class="muted">{t("shared-pin-nothing-lost")}</p>
  </FieldSheet>
{:else}
  <FieldSheet
    title={t("shared-pin-enter")}
    label={t("shared-pin")}
    field={{ type: "password", inputmode: "numeric", maxlength: 4 }}
    yes={t("shared-pin-continue")}
    onsubmit={enter}
    {onclose}
  >
    <button type="button" class="button plain" onclick={() => (isForgotten = true)}>
      {t("shared-pin-forgotten")}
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
