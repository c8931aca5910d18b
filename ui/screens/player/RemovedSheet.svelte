<script lang="ts">
  import type { Profile } from "../../backend/commands";
  import Confirm from "../../controls/Confirm.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { isolated } from "../../controls/words";
  import { explain } from "../../services/errors";
  import { notices } from "../../services/notices.svelte";
  import { pin } from "../../services/pin.svelte";
  import { players } from "../../services/players.svelte";
  import Portrait from "../shared/Portrait.svelte";

  const { onclose }: { onclose: () => void } = $props();

  let toErase: Profile | undefined = $state.raw();
  let isBusy = $state(false);
  let problem: string | undefined = $state();

  async function attempt(change: () => Promise<void>, ifFailed: string): Promise<void> {
    isBusy = true;
    problem = undefined;
    await change().catch((error: unknown) => (problem = `${ifFailed}: ${explain(error)}.`));
    isBusy = false;
  }

  function bringBack({ id }: Profile): Promise<void> {
    return attempt(() => players.bringBack(id).then(onclose), "They could not be brought back");
  }

  function erase({ id, name }: Profile): Promise<void> {
    return attempt(async () => {
      if (!(await pin.ask())) return;
      await players.erase(id);
      notices.announce(`Deleted ${name} for good.`);
      if (players.removed.length === 0) onclose();
    }, "They could not be deleted");
  }
</script>

{#if toErase}
  {const player = $derived(toErase)}
  <Confirm
    title="Delete for good?"
    text="The games, ratings and progress of {isolated(
      player.name,
    )} will be gone, here and on any device that merges a later backup. Their games against other players stay with those players."
    yes="Delete for good"
    no="Keep"
    danger
    onconfirm={() => erase(player)}
    onclose={() => (toErase = undefined)}
  />
{:else}
  <Sheet title="Removed players" {onclose}>
    <ul>
      {#each players.removed as player (player.id)}
        <li>
          <span class="picture"><Portrait picture={player.picture} twin={player.twin} /></span>
          <strong><bdi>{player.name}</bdi></strong>
          <div class="buttons">
            <button
              type="button"
              class="button"
              aria-label="Bring back {player.name}"
              disabled={isBusy}
              onclick={() => bringBack(player)}
            >
              Bring back
            </button>
            <button
              type="button"
              class="button erase"
              aria-label="Delete {player.name}"
              disabled={isBusy}
              onclick={() => (toErase = player)}
            >
              Delete
            </button>
          </div>
        </li>
      {/each}
    </ul>
    {#if problem}
      <p class="problem" role="alert">{problem}</p>
    {/if}
    <p class="muted">
      All that they did is kept, and is in your backups. Bringing one back changes nobody else.
    </p>
  </Sheet>
{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-4);
    padding: 0;
  }

  li,
  .buttons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }

  .picture {
    width: 48px;
    margin-right: var(--space-1);
  }

  strong {
    flex: 99 1 8rem;
    overflow-wrap: anywhere;
  }

  .buttons,
  .button {
    flex: 1 1 auto;
  }

  .erase {
    color: var(--danger);
  }
</style>
