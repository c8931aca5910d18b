<script lang="ts">
  import type { Profile } from "../../backend/commands";
  import LinkList from "../../controls/LinkList.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { players } from "../../services/players.svelte";
  import { say, t } from "../../words/say";
  import Portrait from "../shared/Portrait.svelte";

  const { onchoose, onclose }: { onchoose: (player: Profile) => void; onclose: () => void } =
    $props();

  const links = $derived(
    players.all.map((player) => ({
      player,
      title: say(player.name),
      open: () => onchoose(player),
    })),
  );
</script>

<Sheet title={t("settings-send-player")} {onclose}>
  <p class="muted">
    {t("settings-send-holds")}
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
