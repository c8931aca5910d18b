<!-- The kinds of blunder that have cost the player most, each with its lesson. -->
<script lang="ts">
  import type { CostlyIdea } from "../../backend/commands";
  import LessonButton from "../../controls/LessonButton.svelte";
  import { counted } from "../../controls/words";
  import Card from "../shared/Card.svelte";

  const { ideas, onlesson }: { ideas: CostlyIdea[]; onlesson: (name: string) => void } = $props();
</script>

<Card title="What costs you most">
  {#each ideas as { title, blunders, lesson } (title)}
    <div>
      <p><strong>{title}</strong> <span class="muted">{counted(blunders, "blunder")}</span></p>
      {#if lesson}
        <LessonButton {lesson} onopen={onlesson} />
      {/if}
    </div>
  {:else}
    <p class="empty">Review a game, and the coach notes here what is most worth working on.</p>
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
