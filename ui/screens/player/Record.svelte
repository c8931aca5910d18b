<!-- The player's finished games: against each level, and against the other players. -->
<script lang="ts">
  import Mail from "@lucide/svelte/icons/mail";
  import type { Snippet } from "svelte";
  import type { FriendScore, LevelView, Results, Rival, Rung } from "../../backend/commands";
  import { players } from "../../services/players.svelte";
  import { type Phrase, say, t } from "../../words/say";
  import Card from "../shared/Card.svelte";
  import Face from "../shared/Face.svelte";
  import Portrait from "../shared/Portrait.svelte";

  interface Props {
    rungs: Rung[];
    rivals: Rival[];
    friends: FriendScore[];
    levels: LevelView[];
  }

  const { rungs, rivals, friends, levels }: Props = $props();

  const gamesIn = ({ wins, draws, losses }: Results): number => wins + draws + losses;

  const met = $derived(rungs.filter(({ results }) => gamesIn(results) > 0));
  const total = $derived(
    [...met, ...rivals, ...friends].reduce((sum, it) => sum + gamesIn(it.results), 0),
  );
</script>

{#snippet row(name: Phrase | undefined, results: Results, picture: Snippet)}
  {const { wins, draws, losses, assistedWins } = $derived(results)}
  <li>
    {@render picture()}
    <div class="results">
      <p>
        <strong><bdi>{say(name ?? "")}</bdi></strong>
        <span class="muted">
          {assistedWins > 0
            ? t("player-results-with-help", { wins, helped: assistedWins, draws, losses })
            : t("player-results", { wins, draws, losses })}
        </span>
      </p>
      <div class="bar">
        {#each Object.entries({ wins, draws, losses }) as [kind, count] (kind)}
          {#if count > 0}
            <span class={kind} style:flex-grow={count}></span>
          {/if}
        {/each}
      </div>
    </div>
  </li>
{/snippet}

<Card title={t("player-record")}>
  {#snippet aside()}
    {#if total > 0}
      <span class="muted">{t("player-games", { count: total })}</span>
    {/if}
  {/snippet}
  {#if total === 0}
    <p class="empty">
      {t("player-no-record")}
    </p>
  {:else}
    <ul>
      {#each rivals as { player, results } (player)}
        {const rival = $derived(players.all.find(({ id }) => id === player))}
        {#snippet portrait()}
          <Portrait picture={rival?.picture ?? "fox"} twin={rival?.twin} />
        {/snippet}
        {@render row(rival?.name, results, portrait)}
      {/each}
      {#each friends as { name, results } (name)}
        {#snippet envelope()}
          <span class="envelope muted"><Mail size={24} /></span>
        {/snippet}
        {@render row(name || t("player-unnamed-friend"), results, envelope)}
      {/each}
      {#each met as { level, results } (level)}
        {#snippet face()}
          <Face {level} />
        {/snippet}
        {@render row(levels.find(({ number }) => number === level)?.name, results, face)}
      {/each}
    </ul>
  {/if}
</Card>

<style>
  .envelope {
    display: grid;
    place-items: center;
  }

  .empty {
    color: var(--muted);
  }

  ul {
    display: grid;
    gap: var(--space-3);
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: 40px minmax(0, 1fr);
    align-items: center;
    gap: var(--space-3);
  }

  .results {
    display: grid;
    gap: var(--space-1);
  }

  .results p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 var(--space-3);
  }

  strong {
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .bar {
    display: flex;
    gap: 2px;
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
  }

  .wins {
    background: var(--success);
  }

  .draws {
    background: color-mix(in srgb, var(--muted) 55%, var(--surface));
  }

  .losses {
    background: var(--danger);
  }
</style>
