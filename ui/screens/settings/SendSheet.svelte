<script lang="ts">
  import type { Profile } from "../../backend/commands";
  import LinkList from "../../controls/LinkList.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { players } from "../../services/players.svelte";
  import Portrait from "../shared/Portrait.svelte";

  const { onchoose, onclose }: { onchoose: (player: Profile) => void; onclose: () => void } =
    $props();

  const links = $derived(
    players.all.map((player) => ({ player, title: player.name, open: () => onchoose(player) })),
  );
</script>

<Sheet title="Send a player" {onclose}>
  <p class="muted">
    The file holds their games, progress and settings, and the imported games that they starred or
    played in.
  </p>
  <LinkList {links}>
    {#snippet picture({ player })}
      <span class="picture"><Portrait picture={player.picture} twin={player.twin} /></span>
    {/snippet}
  </LinkList>
</Sheet>

<style>
  .picture {
    flex: none;
    width: 40px;
  }
</style>
