<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Plus from "@lucide/svelte/icons/plus";
  import type { ClubView, RoundRobinId } from "../../backend/commands";
  import { t } from "../../words/say";
  import Card from "../shared/Card.svelte";
  import { shortDate } from "../shared/days";
  import NewRoundRobin from "./NewRoundRobin.svelte";
  import { progressSaid, titleOf } from "./words";

  const { club, onopen }: { club: ClubView; onopen: (id: RoundRobinId) => void } = $props();

  let isBeginning = $state(false);
</script>

<Card title={t("club-round-robins")}>
  {#if club.roundRobins.length > 0}
    <ul class="rows">
      {#each club.roundRobins as { id, name, began, players, games, played } (id)}
        <li>
          <button type="button" onclick={() => onopen(id)}>
            <span class="words">
              <strong><bdi>{titleOf(name)}</bdi></strong>
              <span class="muted">
                {shortDate(began, club.today)} · {t("club-entrants", { count: players })} ·
                {progressSaid(played, games)}
              </span>
            </span>
            <ChevronRight size={20} />
          </button>
        </li>
      {/each}
    </ul>
  {:else}
    <p class="muted">{t("club-round-robin-detail")}</p>
  {/if}
  <button type="button" class="button primary" onclick={() => (isBeginning = true)}>
    <Plus size={20} />{t("club-new-round-robin")}
  </button>
</Card>

{#if isBeginning}
  <NewRoundRobin onbegun={onopen} onclose={() => (isBeginning = false)} />
{/if}

<style>
  ul {
    margin-inline: calc(-1 * var(--space-2));
  }

  ul button {
    padding: var(--space-2);
    border-radius: var(--radius);
  }

  .words {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 600;
  }

  .primary {
    margin-top: auto;
  }
</style>
