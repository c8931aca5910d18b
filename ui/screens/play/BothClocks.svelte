<!-- The two clocks in one low row, for where words have taken the room of the players' strips. -->
<script lang="ts">
  import Piece from "../../board/Piece.svelte";
  import { manOf, opponent } from "../../board/pieces";
  import Clock from "./Clock.svelte";
  import type { PlayState } from "./state.svelte";

  const { play }: { play: PlayState } = $props();
</script>

<div>
  {#each [play.bottom, opponent(play.bottom)] as side (side)}
    {const dial = $derived(play.timekeeper.dial(side))}
    {#if dial}
      <p>
        <span class="piece"><Piece piece={manOf(side)} /></span>
        <Clock dial={{ ...dial, movesToGo: null }} {side} isOn={play.turn === side} />
      </p>
    {/if}
  {/each}
</div>

<style>
  div,
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }

  .piece {
    width: 24px;
  }
</style>
