<!-- The one thing that a screen suggests doing next. -->
<script lang="ts">
  import type { Piece as PieceKind } from "../../backend/commands";
  import Piece from "../../board/Piece.svelte";

  interface Props {
    piece: PieceKind;
    title: string;
    detail: string;
    action: string;
    onclick: () => void;
  }

  const { piece, title, detail, action, onclick }: Props = $props();
</script>

<section class="card">
  <span class="square"><Piece {piece} /></span>
  <div class="words">
    <h2>{title}</h2>
    <p class="muted">{detail}</p>
  </div>
  <button type="button" class="button primary" {onclick}>{action}</button>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-4);
    padding: var(--space-4);
  }

  .square {
    flex: none;
    width: 64px;
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--dark-square);
  }

  .words {
    flex: 99 1 10rem;
  }

  h2 {
    font-size: var(--text-large);
  }

  .button {
    flex: 1 1 9rem;
  }
</style>
