<!-- Sets the device's PIN, or turns it off. A lone player sees it only while there is one. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { commands } from "../../backend/commands";
  import Setting from "../../controls/Setting.svelte";
  import { pin } from "../../services/pin.svelte";
  import { players } from "../../services/players.svelte";
  import { t } from "../../words/say";
  import FieldSheet from "./FieldSheet.svelte";

  const { wasSet }: { wasSet: boolean } = $props();

  let isSet = $state(untrack(() => wasSet));
  let isChoosing = $state(false);

  async function set(typed: string): Promise<void> {
    await commands.changePin(typed);
    [isSet, isChoosing] = [true, false];
  }

  async function turnOff(): Promise<void> {
    if (await pin.ask()) await commands.changePin(null);
  }

  /** It may have been cleared as forgotten, in answer to any question. */
  async function refresh(): Promise<void> {
    isSet = await commands.hasPin();
  }

  $effect(() => {
    if (pin.answer) return () => void refresh();
  });
</script>

{#if isSet || players.all.length > 1}
  <Setting title={t("shared-pin")}>
    {#if isSet}
      {t("shared-pin-is-on")}
    {:else}
      {t("shared-pin-is-off")}
    {/if}
    {#snippet buttons()}
      {#if isSet}
        <button type="button" class="button" onclick={() => turnOff().then(refresh)}>
          {t("shared-pin-turn-off")}
        </button>
      {:else}
        <button type="button" class="button" onclick={() => (isChoosing = true)}>
          {t("shared-pin-set")}
        </button>
      {/if}
    {/snippet}
  </Setting>
{/if}

{#if isChoosing}
  <FieldSheet
    title={t("shared-pin-set")}
    label={t("shared-pin-digits")}
    field={{ inputmode: "numeric", maxlength: 4 }}
    yes={t("shared-pin-confirm")}
    onsubmit={set}
    onclose={() => (isChoosing = false)}
  >
    <p>
      {t("shared-pin-no-lock")}
    </p>
    <p class="muted">{t("shared-pin-this-device")}</p>
  </FieldSheet>
{/if}
