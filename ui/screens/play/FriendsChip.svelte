<!-- How many games by message wait for the player. It is there only while they have any. -->
<script lang="ts">
  import Mail from "@lucide/svelte/icons/mail";
  import { onMount } from "svelte";
  import { friends } from "../../services/friends.svelte";
  import { t } from "../../words/say";
  import Chip from "./Chip.svelte";

  onMount(() => void friends.refresh());

  const due = $derived(
    friends.games.filter(({ stage }) => stage === "your-move" || stage === "unsent").length,
  );
</script>

{#if friends.games.length > 0}
  <Chip
    label={due > 0 ? t("play-by-message-due", { count: due }) : t("play-by-message")}
    onclick={() => (friends.sheet = { kind: "games" })}
  >
    <Mail size={16} />
    {#if due > 0}
      <strong>{due}</strong>
    {/if}
  </Chip>
{/if}

<style>
  strong {
    color: var(--accent);
  }
</style>
