<script lang="ts">
  import { commands } from "../../backend/commands";
  import Confirm from "../../controls/Confirm.svelte";
  import Setting from "../../controls/Setting.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { backingUp } from "./backing-up.svelte";

  let isAsking = $state(false);

  const { doing, progress, savedAs, failure, replaced } = $derived(backingUp);

  const backUp = (): Promise<void> => backingUp.backUp();
  const restore = (): Promise<void> => backingUp.restore();

  function dismiss(): void {
    backingUp.replaced = null;
  }
</script>

<Setting title="Backup">
  {#if doing}
    {doing}…
  {:else if savedAs}
    Everything is saved in {savedAs}.
  {:else}
    One file holds your games, progress, ratings and settings, to keep or to take to another device.
  {/if}
  {#snippet buttons()}
    <button type="button" class="button" disabled={!!doing} onclick={backUp}>Back up</button>
    <button type="button" class="button" disabled={!!doing} onclick={() => (isAsking = true)}>
      Restore
    </button>
  {/snippet}
</Setting>
{#if failure}
  <p class="problem" role="alert">{failure}</p>
{/if}

{#if isAsking}
  <Confirm
    title="Restore a backup?"
    text="It replaces the games, progress, ratings and settings on this device. A copy of them is kept."
    yes="Choose the file"
    no="Cancel"
    onconfirm={restore}
    onclose={() => (isAsking = false)}
  />
{:else if doing && progress !== undefined}
  <Sheet title={doing} onclose={commands.cancelBackup}>
    <progress value={progress} aria-label={doing}></progress>
    {#snippet footer()}
      <button type="button" class="button" onclick={commands.cancelBackup}>Cancel</button>
    {/snippet}
  </Sheet>
{:else if replaced}
  <Sheet title="Restored" onclose={dismiss}>
    <p>What was here before is kept in <span class="path">{replaced}</span>.</p>
    {#snippet footer()}
      <button type="button" class="button primary" onclick={dismiss}>Done</button>
    {/snippet}
  </Sheet>
{/if}
