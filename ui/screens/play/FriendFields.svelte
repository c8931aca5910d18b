<!-- Who plays, in a new game by message. -->
<script lang="ts">
  import { players } from "../../services/players.svelte";
  import { t } from "../../words/say";

  let { friend = $bindable(), mine = $bindable() }: { friend: string; mine: string } = $props();
</script>

<div class="fields">
  <label>
    {t("newgame-friends-name")}
    <input class="text-field" maxlength="30" autocomplete="off" name="friend" bind:value={friend}>
  </label>
  {#if !players.open.isNamed}
    <label>
      {t("newgame-your-name")}
      <input class="text-field" maxlength="30" autocomplete="off" name="mine" bind:value={mine}>
    </label>
  {/if}
  <p class="muted">
    {t("newgame-by-message-detail")}
  </p>
</div>

<style>
  .fields {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-3) 5px;
  }

  label {
    display: grid;
    gap: var(--space-1);
    font-weight: 600;
  }

  input {
    font-weight: 400;
  }
</style>
