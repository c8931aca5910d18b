<script lang="ts">
  import type { BoardStyle } from "../../backend/commands";
  import Piece from "../../board/Piece.svelte";

  const { style }: { style: BoardStyle } = $props();
</script>

<span class="sample" data-board={style}>
  <span></span>
  <span class="dark"><Piece piece="white-man" /></span>
  <span class="dark"><Piece piece="red-king" /></span>
</span>

<style>
  .sample {
    display: grid;
    grid-template-columns: 1fr 1fr;
    width: 100%;
    max-width: 120px;
    border: 4px solid var(--frame);
    border-radius: 6px;
    background: var(--light-square);
  }

  .dark {
    background: var(--dark-square);
  }
</style>
