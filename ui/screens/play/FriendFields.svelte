<!-- Who plays, in a new game by message. -->
<script lang="ts">
  import { players } from "../../services/players.svelte";

  let { friend = $bindable(), mine = $bindable() }: { friend: string; mine: string } = $props();
</script>

<div class="fields">
  <label>
    Your friend's name
    <input class="text-field" maxlength="30" autocomplete="off" name="friend" bind:value={friend}>
  </label>
  {#if !players.open.isNamed}
    <label>
      Your name
      <input class="text-field" maxlength="30" autocomplete="off" name="mine" bind:value={mine}>
    </label>
  {/if}
  <p class="muted">
    After each move you send a short message, by any chat or mail. Your friend can answer with or
    without this app.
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
