<!-- Where the positions of the player's openings stand, and the way into those that are due. -->
<script lang="ts">
  import type { Tally } from "../../backend/commands";
  import { t } from "../../words/say";

  const { positions, onpractise }: { positions: Tally; onpractise: () => void } = $props();
  const { due, waiting, learnt } = $derived(positions);
</script>

<section class="card">
  {#if due + waiting + learnt === 0}
    <p>
      <strong>{t("openings-invitation")}</strong>
      <span class="muted">{t("openings-invitation-detail")}</span>
    </p>
  {:else}
    <p>
      <strong>{due > 0 ? t("openings-due", { count: due }) : t("openings-none-due")}</strong>
      <span class="muted">{t("openings-not-due", { waiting, learnt })}</span>
    </p>
    {#if due > 0}
      <button type="button" class="button primary" onclick={onpractise}>
        {t("openings-go-over")}
      </button>
    {/if}
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4);
  }

  p {
    display: grid;
    flex: 99 1 12rem;
  }

  button {
    flex: 1 1 auto;
  }
</style>
