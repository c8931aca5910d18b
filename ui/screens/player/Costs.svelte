<!-- The kinds of blunder that have cost the player most, each with its lesson. -->
<script lang="ts">
  import type { CostlyIdea } from "../../backend/commands";
  import LessonButton from "../../controls/LessonButton.svelte";
  import { say, t } from "../../words/say";
  import Card from "../shared/Card.svelte";

  const { ideas, onlesson }: { ideas: CostlyIdea[]; onlesson: (name: string) => void } = $props();
</script>

<Card title={t("player-costs")}>
  {#each ideas as { title, blunders, lesson } (say(title))}
    <div>
      <p>
        <strong>{say(title)}</strong>
        <span class="muted">{t("player-blunders", { count: blunders })}</span>
      </p>
      {#if lesson}
        <LessonButton {lesson} onopen={onlesson} />
      {/if}
    </div>
  {:else}
    <p class="empty">{t("player-no-costs")}</p>
  {/each}
</Card>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 var(--space-3);
  }

  strong {
    font-weight: 600;
  }

  .empty {
    color: var(--muted);
  }
</style>
