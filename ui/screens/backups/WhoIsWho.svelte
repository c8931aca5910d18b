<!-- Asks whether a player in a backup is one of those here. -->
<script lang="ts">
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import type { PlayerId } from "../../backend/commands";
  import Sentence from "../../controls/Sentence.svelte";
  import { say, t } from "../../words/say";
  import { slot } from "../../words/slot";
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
      <Sentence words={t("backups-who-is", { name: slot("name") })}>
        {#snippet name()}
          <bdi>{say(player.name)}</bdi>
        {/snippet}
      </Sentence>
    {:else}
      {t("backups-who-is-unnamed", { name: player.name })}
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
        <strong><bdi>{candidate ? say(candidate.name) : t("backups-someone-else")}</bdi></strong>
        <span class="muted">
          {candidate ? t("backups-plays-here") : t("backups-added-as-another")}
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
