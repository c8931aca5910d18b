<!-- The heading over what is said of a finished try. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import CircleX from "@lucide/svelte/icons/circle-x";
  import { type Phrase, say, t } from "../../words/say";

  const { isSolved, news }: { isSolved: boolean; news?: Phrase | null } = $props();
</script>

{#if isSolved}
  <h2 class="solved">
    <CircleCheck size={20} /> {t("practice-solved")} <span class="muted">{say(news ?? "")}</span>
  </h2>
{:else}
  <h2 class="wrong"><CircleX size={20} /> {t("practice-wrong")}</h2>
{/if}

<style>
  h2 {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
    font-size: 1.1em;
  }

  .muted {
    font-weight: 400;
  }

  .solved {
    color: var(--success);
  }

  .wrong {
    color: var(--danger);
  }
</style>
