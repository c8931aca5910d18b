<!-- What a restore adds or takes away: a line for each player, and one for what they share. -->
<script lang="ts">
  import Library from "@lucide/svelte/icons/library";
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { Additions } from "../../backend/commands";
  import { say, t } from "../../words/say";
  import Portrait from "../shared/Portrait.svelte";
  import { deletionsIn, sharedIn, summaryOf, type Wording } from "./words";

  const { title, changes, wording }: { title: string; changes: Additions; wording: Wording } =
    $props();

  const shared = $derived(sharedIn(changes));
  const deletions = $derived(deletionsIn(changes, wording));
</script>

{#snippet told(tone: string)}
  {#each deletions as deletion (deletion)}
    <p class={tone}>{deletion}</p>
  {/each}
{/snippet}

<div class="changes">
  <!-- A loss comes first, where a long list cannot push it out of sight. -->
  {#if wording.isDeletionALoss}
    {@render told("problem")}
  {/if}
  {#if changes.players.length > 0 || shared || changes.roundRobins > 0}
    <h3>{title}</h3>
    <ul>
      {#each changes.players as player (player.profile.id)}
        {const standing = $derived(wording.standing(player))}
        <li>
          <span class="picture"
            ><Portrait picture={player.profile.picture} twin={player.profile.twin} /></span
          >
          <p>
            <span>
              <strong><bdi>{say(player.profile.name)}</bdi></strong>
              {#if standing}
                <span class="standing">{say(standing)}</span>
              {/if}
            </span>
            <span class="muted">{summaryOf(player)}</span>
          </p>
        </li>
      {/each}
      {#if shared}
        <li>
          <span class="picture shared"><Library size={20} /></span>
          <p><strong>{t("backups-in-games")}</strong><span class="muted">{shared}</span></p>
        </li>
      {/if}
      {#if changes.roundRobins > 0}
        <li>
          <span class="picture shared"><Trophy size={20} /></span>
          <p>
            <strong>{t("backups-in-club")}</strong>
            <span class="muted">{t("backups-round-robins", { count: changes.roundRobins })}</span>
          </p>
        </li>
      {/if}
    </ul>
  {:else if deletions.length === 0}
    <h3>{title}</h3>
    <p>{t("backups-small-changes")}</p>
  {/if}
  {#if !wording.isDeletionALoss}
    {@render told("muted")}
  {/if}
</div>

<style>
  .changes,
  ul {
    display: grid;
    gap: var(--space-3);
    padding: 0;
    overflow-wrap: anywhere;
  }

  h3,
  strong {
    font-size: inherit;
    font-weight: 600;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  li p {
    display: grid;
  }

  .picture {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
  }

  .shared {
    border-radius: 50%;
    background: var(--sunken);
    color: var(--muted);
  }

  .standing {
    display: inline-block;
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    background: var(--accent-wash);
    color: var(--accent);
    font-size: var(--text-small);
    font-weight: 600;
  }
</style>
