<!-- A corner of the board as Red sees it, with a few pieces and arrows. -->
<script lang="ts">
  import type { Piece as PieceKind } from "../../backend/commands";
  import Arrows from "../../board/Arrows.svelte";
  import { centreOf } from "../../board/geometry";
  import Piece from "../../board/Piece.svelte";

  interface Props {
    pieces: Record<number, PieceKind>;
    paths: number[][];
    /** Shows the crowning row's end of the board. */
    far?: boolean;
  }

  const { pieces, paths, far = false }: Props = $props();
</script>

<div class="window" aria-hidden="true">
  <div class={["whole", { far }]}>
    {#each Object.entries(pieces) as [square, piece] (square)}
      <span
        style:left="{(centreOf(Number(square), "red").x - 0.5) * 12.5}%"
        style:top="{(centreOf(Number(square), "red").y - 0.5) * 12.5}%"
      >
        <Piece {piece} />
      </span>
    {/each}
    <Arrows arrows={paths.map((path) => ({ path }))} bottom="red" />
  </div>
</div>

<style>
  .window {
    position: relative;
    flex: none;
    width: 125px;
    height: 125px;
    overflow: hidden;
    border-radius: 6px;
    box-shadow: 0 0 0 2px var(--frame);
  }

  /* Five squares of the eight show. */
  .whole {
    position: absolute;
    bottom: 0;
    width: 160%;
    height: 160%;
    background:
      repeating-conic-gradient(var(--dark-square) 0 25%, var(--light-square) 0 50%) 0 0 / 25% 25%;
  }

  .far {
    top: 0;
  }

  span {
    position: absolute;
    width: 12.5%;
  }
</style>
