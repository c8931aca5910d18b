<script lang="ts">
  import { onDestroy } from "svelte";
  import * as backend from "../../backend/settings";
  import Confirm from "../../controls/Confirm.svelte";
  import Setting from "../../controls/Setting.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { explain } from "../../services/errors";

  let doing: "Backing up" | "Restoring" | undefined = $state();
  /** The share that is done, once the work has lasted long enough to be reported. */
  let progress: number | undefined = $state();
  let savedAs: string | null = $state(null);
  let failure: string | undefined = $state();
  let isAsking = $state(false);
  /** Where the data that a restore replaced is kept. */
  let replaced: string | null = $state(null);
  let hasLeft = false;
  onDestroy(() => (hasLeft = true));

  async function run(verb: typeof doing, work: () => Promise<unknown>): Promise<void> {
    [doing, savedAs, failure] = [verb, null, undefined];
    await work().catch((error: unknown) => (failure = `${verb} failed: ${explain(error)}.`));
    doing = progress = undefined;
    // The page must not go on showing what was replaced.
    if (replaced && hasLeft) reload();
  }

  function hear(share: number): void {
    // A report can arrive after the answer.
    if (doing) progress = share;
  }

  // Sweden writes a date year first, so the files sort by age.
  const today = (): string => new Date().toLocaleDateString("sv");
  const backUp = (): Promise<void> =>
    run("Backing up", async () => (savedAs = await backend.backUp(today(), hear)));
  const restore = (): Promise<void> =>
    run("Restoring", async () => (replaced = await backend.restore(hear)));
  const reload = (): void => location.reload();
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
  <Sheet title={doing} onclose={backend.cancelBackup}>
    <progress value={progress} aria-label={doing}></progress>
    {#snippet footer()}
      <button type="button" class="button" onclick={backend.cancelBackup}>Cancel</button>
    {/snippet}
  </Sheet>
{:else if replaced}
  <Sheet title="Restored" onclose={reload}>
    <p>What was here before is kept in <span class="path">{replaced}</span>.</p>
    {#snippet footer()}
      <button type="button" class="button primary" onclick={reload}>Done</button>
    {/snippet}
  </Sheet>
{/if}
