<script lang="ts">
  import ArrowDownUp from "@lucide/svelte/icons/arrow-down-up";
  import Flag from "@lucide/svelte/icons/flag";
  import Handshake from "@lucide/svelte/icons/handshake";
  import Redo from "@lucide/svelte/icons/redo-2";
  import Volume from "@lucide/svelte/icons/volume-2";
  import VolumeOff from "@lucide/svelte/icons/volume-x";
  import { opponent, SIDE_NAMES } from "../../board/pieces";
  import Confirm from "../../controls/Confirm.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { settings } from "../../shell/settings.svelte";
  import type { PlayState } from "./state.svelte";

  const { play, onclose }: { play: PlayState; onclose: () => void } = $props();

  let question: "resign" | "draw" | undefined = $state();

  const player = $derived(SIDE_NAMES[play.player]);
  const other = $derived(SIDE_NAMES[opponent(play.player)]);
  const { sound } = $derived(settings.values);

  const closing = (action: () => void) => (): void => {
    action();
    onclose();
  };

  const items = $derived([
    {
      label: "Flip the board",
      Icon: ArrowDownUp,
      enabled: true,
      run: closing(() => (play.flipped = !play.flipped)),
    },
    { label: "Redo", Icon: Redo, enabled: play.game.canRedo, run: closing(() => play.redo()) },
    {
      label: sound ? "Mute" : "Turn sound on",
      Icon: sound ? VolumeOff : Volume,
      enabled: true,
      run: closing(() => settings.change({ sound: !sound })),
    },
    {
      label: "Offer a draw",
      Icon: Handshake,
      enabled: play.isPlayerTurn,
      run: play.game.computer ? closing(() => play.offerDraw()) : () => (question = "draw"),
    },
    { label: "Resign", Icon: Flag, enabled: !play.game.ending, run: () => (question = "resign") },
  ]);
</script>

{#if question === "resign"}
  <Confirm
    title={play.game.computer ? "Resign this game?" : `Resign for ${player}?`}
    text="{play.level?.name ?? other} will win."
    yes="Resign"
    no="Keep playing"
    danger
    onconfirm={() => play.resign()}
    {onclose}
  />
{:else if question === "draw"}
  <Confirm
    title="{player} offers a draw"
    text="{other}, do you accept?"
    yes="Accept the draw"
    no="Play on"
    onconfirm={() => play.offerDraw()}
    {onclose}
  />
{:else}
  <Sheet title="More" {onclose}>
    <div class="items">
      {#each items as { label, Icon, enabled, run } (label)}
        <button type="button" class="button plain" disabled={!enabled} onclick={run}>
          <Icon size={20} />
          {label}
        </button>
      {/each}
    </div>
  </Sheet>
{/if}

<style>
  .items {
    display: grid;
    margin-inline: calc(-1 * var(--space-2));
  }

  .button {
    justify-content: start;
    gap: var(--space-4);
    min-height: 48px;
  }
</style>
