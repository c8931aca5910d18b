<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import { commands, type PlayerId, type RoundRobinId } from "../../backend/commands";
  import Choice from "../../controls/Choice.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { reveal } from "../../controls/scroll";
  import { explain } from "../../services/errors";
  import { players } from "../../services/players.svelte";
  import { alphabetically } from "../../words/formats";
  import { type Phrase, say, t } from "../../words/say";
  import Person from "./Person.svelte";

  const FEWEST = 3;
  const clocks = $derived(
    [0, 5, 10, 20].map((value) => ({
      value,
      label: value ? t("club-minutes", { count: value }) : t("club-no-clock"),
    })),
  );

  const { onbegun, onclose }: { onbegun: (id: RoundRobinId) => void; onclose: () => void } =
    $props();

  const everyone = $derived(
    players.all.toSorted((a, b) => alphabetically(say(a.name), say(b.name))),
  );

  let name = $state("");
  let chosen: PlayerId[] = $state([]);
  let minutes = $state(0);
  let isBusy = $state(false);
  let problem: Phrase | undefined = $state.raw();

  const count = $derived(chosen.length);
  const isEveryone = $derived(count === everyone.length);

  function plan(): string {
    if (count < FEWEST) return t("club-too-few");
    const games = (count * (count - 1)) / 2;
    return count % 2 === 0
      ? t("club-plan", { games, rounds: count - 1 })
      : t("club-plan-with-byes", { games, rounds: count });
  }

  async function begin(): Promise<void> {
    const clock = minutes ? { seconds: 60 * minutes, increment: 0, moves: null } : null;
    isBusy = true;
    await commands
      .beginRoundRobin({ name, players: chosen, clock })
      .then(onbegun, (error: unknown) => {
        problem = explain(error);
      });
    isBusy = false;
  }
</script>

<Sheet title={t("club-new-round-robin")} {onclose}>
  <div class="form">
    <label class="name">
      {t("club-name")}
      <input
        class="text-field"
        dir="auto"
        maxlength="60"
        autocomplete="off"
        placeholder={t("club-round-robin")}
        bind:value={name}
      >
    </label>
    <div>
      <div class="heading">
        <h3>{t("club-players")}</h3>
        <button
          type="button"
          class="button plain"
          onclick={() => (chosen = isEveryone ? [] : everyone.map(({ id }) => id))}
        >
          {isEveryone ? t("club-choose-none") : t("club-choose-all")}
        </button>
      </div>
      <div class="players" data-repeats>
        {#each everyone as player (player.id)}
          <label class={{ chosen: chosen.includes(player.id) }}>
            <input
              type="checkbox"
              class="unseen"
              aria-label={say(player.name)}
              value={player.id}
              bind:group={chosen}
            >
            <Person of={player} />
            <span class="tick"><Check size={18} strokeWidth={3} /></span>
          </label>
        {/each}
      </div>
    </div>
    <Choice
      legend={t("club-clock")}
      options={clocks}
      value={minutes}
      onchange={(value) => (minutes = value)}
    />
    <p class="muted" aria-live="polite">{plan()}</p>
    {#if problem}
      <p class="problem" role="alert" {@attach reveal}>{t("club-not-begun", { cause: problem })}</p>
    {/if}
  </div>
  {#snippet footer()}
    <button
      type="button"
      class="button primary"
      disabled={count < FEWEST || isBusy}
      onclick={begin}
    >
      {count < FEWEST ? t("club-begin") : t("club-begin-with", { count })}
    </button>
  {/snippet}
</Sheet>

<style>
  .form {
    display: grid;
    grid-column: 1 / -1;
    gap: var(--space-3);
  }

  .name {
    display: grid;
    gap: var(--space-1);
    font-weight: 600;
  }

  .text-field {
    font-weight: 400;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
  }

  h3 {
    font-size: 1rem;
    font-weight: 600;
  }

  .heading .button {
    color: var(--accent);
  }

  .players {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .players label {
    position: relative;
    display: flex;
    align-items: center;
    flex: 1 1 auto;
    justify-content: space-between;
    gap: var(--space-1);
    min-width: min(100%, 9rem);
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;
  }

  .players .chosen {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .tick {
    display: grid;
    color: var(--accent);
  }

  label:not(.chosen) .tick {
    visibility: hidden;
  }
</style>
