<script lang="ts">
  import type { Profile } from "../../backend/commands";
  import Confirm from "../../controls/Confirm.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { explain } from "../../services/errors";
  import { notices } from "../../services/notices.svelte";
  import { pin } from "../../services/pin.svelte";
  import { players } from "../../services/players.svelte";
  import { isolated } from "../../words/formats";
  import { type Phrase, phrase, say, t } from "../../words/say";
  import Portrait from "../shared/Portrait.svelte";

  const { onclose }: { onclose: () => void } = $props();

  let toErase: Profile | undefined = $state.raw();
  let isBusy = $state(false);
  let problem: Phrase | undefined = $state.raw();

  async function attempt(
    change: () => Promise<void>,
    ifFailed: (cause: Phrase) => Phrase,
  ): Promise<void> {
    isBusy = true;
    problem = undefined;
    await change().catch((error: unknown) => (problem = ifFailed(explain(error))));
    isBusy = false;
  }

  function bringBack({ id }: Profile): Promise<void> {
    return attempt(
      () => players.bringBack(id).then(onclose),
      (cause) => phrase("player-not-brought-back", { cause }),
    );
  }

  function erase({ id, name }: Profile): Promise<void> {
    return attempt(
      async () => {
        if (!(await pin.ask())) return;
        await players.erase(id);
        notices.announce(phrase("player-erased", { name }));
        if (players.removed.length === 0) onclose();
      },
      (cause) => phrase("player-not-erased", { cause }),
    );
  }
</script>

{#if toErase}
  {const player = $derived(toErase)}
  <Confirm
    title={t("player-erase-title")}
    text={t("player-erase-text", { name: isolated(say(player.name)) })}
    yes={t("player-erase")}
    no={t("player-keep")}
    danger
    onconfirm={() => erase(player)}
    onclose={() => (toErase = undefined)}
  />
{:else}
  <Sheet title={t("player-removed")} {onclose}>
    <ul>
      {#each players.removed as player (player.id)}
        <li>
          <span class="picture"><Portrait picture={player.picture} twin={player.twin} /></span>
          <strong><bdi>{say(player.name)}</bdi></strong>
          <div class="buttons">
            <button
              type="button"
              class="button"
              aria-label={t("player-bring-back-name", { name: player.name })}
              disabled={isBusy}
              onclick={() => bringBack(player)}
            >
              {t("player-bring-back")}
            </button>
            <button
              type="button"
              class="button erase"
              aria-label={t("player-erase-name", { name: player.name })}
              disabled={isBusy}
              onclick={() => (toErase = player)}
            >
              {t("common-delete")}
            </button>
          </div>
        </li>
      {/each}
    </ul>
    {#if problem}
      <p class="problem" role="alert">{say(problem)}</p>
    {/if}
    <p class="muted">
      {t("player-removed-detail")}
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
