<!-- A picture and a name. An entrant who is not on this device has no picture. -->
<script lang="ts">
  import UserRound from "@lucide/svelte/icons/user-round";
  import type { Picture } from "../../backend/commands";
  import { type Phrase, say } from "../../words/say";
  import Portrait from "../shared/Portrait.svelte";

  const { of }: { of: { name: Phrase; picture: Picture | null; twin: number } } = $props();
</script>

<span class="person">
  <span class="picture">
    {#if of.picture}
      <Portrait picture={of.picture} twin={of.twin} />
    {:else}
      <UserRound size={22} />
    {/if}
  </span>
  <bdi>{say(of.name)}</bdi>
</span>

<style>
  .person {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-align: left;
  }

  .picture {
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 36px;
    color: var(--muted);
  }
</style>
