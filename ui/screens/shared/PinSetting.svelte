<!-- Sets the device's PIN, or turns it off. A lone player sees it only while there is one. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { commands } from "../../backend/commands";
  import Setting from "../../controls/Setting.svelte";
  import { pin } from "../../services/pin.svelte";
  import { players } from "../../services/players.svelte";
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
  <Setting title="PIN">
    {#if isSet}
      It is asked for before a player is removed, data is replaced or anything is deleted for good.
    {:else}
      Guards removing a player, replacing data and deleting for good against accidents.
    {/if}
    {#snippet buttons()}
      {#if isSet}
        <button type="button" class="button" onclick={() => turnOff().then(refresh)}>
          Turn off
        </button>
      {:else}
        <button type="button" class="button" onclick={() => (isChoosing = true)}>Set a PIN</button>
      {/if}
    {/snippet}
  </Setting>
{/if}

{#if isChoosing}
  <FieldSheet
    title="Set a PIN"
    label="Four digits"
    field={{ inputmode: "numeric", maxlength: 4 }}
    yes="Set the PIN"
    onsubmit={set}
    onclose={() => (isChoosing = false)}
  >
    <p>
      It stops accidents, and is no lock. Anyone can clear it by choosing “Forgotten it?” when it is
      asked for, and typing a word.
    </p>
    <p class="muted">It is for this device only, and does not go into backups.</p>
  </FieldSheet>
{/if}
