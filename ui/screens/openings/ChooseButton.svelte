<!-- The star that puts an opening among those that the player works on. -->
<script lang="ts">
  import Star from "@lucide/svelte/icons/star";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { commands, type OpeningRow } from "../../backend/commands";
  import Confirm from "../../controls/Confirm.svelte";
  import { t } from "../../words/say";

  const { row, onchanged }: { row: OpeningRow; onchanged: () => void } = $props();

  let asksToDelete = $state(false);

  async function choose(isChosen: boolean): Promise<void> {
    await commands.chooseOpening(row.opening, isChosen);
    onchanged();
  }
</script>

{#if row.opening.ownSide}
  <button
    type="button"
    class="button plain"
    aria-label={t("openings-delete", { title: row.title })}
    onclick={() => (asksToDelete = true)}
  >
    <Trash size={20} />
  </button>
{:else}
  <button
    type="button"
    class="button plain"
    aria-label={t("openings-choose", { title: row.title })}
    aria-pressed={row.isChosen}
    onclick={() => choose(!row.isChosen)}
  >
    <Star size={22} fill={row.isChosen ? "currentColor" : "none"} />
  </button>
{/if}

{#if asksToDelete}
  <Confirm
    title={t("openings-delete-title")}
    text={t("openings-delete-warning")}
    yes={t("common-delete")}
    no={t("openings-keep")}
    danger
    onconfirm={() => choose(false)}
    onclose={() => (asksToDelete = false)}
  />
{/if}

<style>
  button {
    flex: none;
    color: var(--muted);
  }

  [aria-pressed="true"] {
    color: var(--accent);
  }
</style>
