<!-- Asks whether a player in a backup is one of those here. -->
<script lang="ts">
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import type { PlayerId } from "../../backend/commands";
  import Portrait from "../shared/Portrait.svelte";
  import type { Asked } from "./questions";

  const { question, onanswer }: { question: Asked; onanswer: (sameAs: PlayerId | null) => void } =
    $props();
  const id = $props.id();

  const { player, candidates, sameAs } = $derived(question);
</script>

<div role="radiogroup" aria-labelledby={id}>
  <h3 {id}>
    {#if player.isNamed}
      Who is <bdi>{player.name}</bdi> in the backup?
    {:else}
      Who is the player that the backup calls “{player.name}”?
    {/if}
  </h3>
  {#each [...candidates, undefined] as candidate (candidate?.id)}
    {const choice = $derived(candidate?.id ?? null)}
    <label class={{ chosen: choice === sameAs }}>
      <input type="radio" name={id} checked={choice === sameAs} onchange={() => onanswer(choice)}>
      {#if candidate}
        <span class="picture"><Portrait picture={candidate.picture} twin={candidate.twin} /></span>
      {:else}
        <span class="picture other"><UserPlus size={18} /></span>
      {/if}
      <span class="words">
        <strong><bdi>{candidate?.name ?? "Someone else"}</bdi></strong>
        <span class="muted">
          {candidate ? "Already plays on this device" : "Added as another player"}
        </span>
      </span>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
  }

  h3 {
    font-size: inherit;
    font-weight: 600;
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;
  }

  .chosen {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  input {
    flex: none;
    width: 18px;
    height: 18px;
    accent-color: var(--accent);
  }

  .picture {
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 36px;
  }

  .other {
    border: 1px dashed var(--accent);
    border-radius: 50%;
    color: var(--accent);
  }

  .words {
    display: grid;
  }

  strong {
    font-weight: 600;
  }
</style>
