<script lang="ts">
  import type { Piece } from "../backend/commands";
  import { isKing, sideOf } from "./pieces";

  /** `crowning` drops the crown on. The piece fills the width that it is given. */
  const { piece, crowning = false }: { piece: Piece; crowning?: boolean } = $props();
</script>

<svg viewBox="2 2 96 96" class={sideOf(piece)} aria-hidden="true">
  {#if isKing(piece)}
    <use href="#piece-king" />
    <use href="#piece-crown" class={{ crowning }} />
  {:else}
    <use href="#piece-man" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    pointer-events: none;
  }

  .red {
    --face: var(--red-face);
    --side: var(--red-side);
    --rim: var(--red-rim);
    --crown: var(--red-crown);
  }

  .white {
    --face: var(--white-face);
    --side: var(--white-side);
    --rim: var(--white-rim);
    --crown: var(--white-crown);
  }

  .crowning {
    transform-origin: 50px 40px;
    animation: crown calc(var(--quick) * 2.5) ease-out;
  }

  @keyframes crown {
    from {
      opacity: 0;
      transform: translateY(-24px) scale(1.9);
    }
  }
</style>
