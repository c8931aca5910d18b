<!-- A position in a few paths, light enough for a list that is scrolled fast. -->
<script lang="ts" module>
  import { centreOf, SQUARES } from "../../board/geometry";

  const LIGHT_SQUARES = SQUARES.map((square) => centreOf(square, "red"))
    .map(({ x, y }) => `M${7.5 - x} ${y - 0.5}h1v1h-1z`)
    .join("");
</script>

<script lang="ts">
  import type { Piece, PlacedPiece, Side } from "../../backend/commands";
  import { isKing, sideOf } from "../../board/pieces";

  const { pieces, bottom }: { pieces: PlacedPiece[]; bottom: Side } = $props();

  /** A line of no length with round ends is a disc. */
  const discs = (wanted: (piece: Piece) => boolean): string =>
    pieces
      .filter(({ piece }) => wanted(piece))
      .map(({ square }) => centreOf(square, bottom))
      .map(({ x, y }) => `M${x} ${y}h0`)
      .join("");
</script>

<svg viewBox="0 0 8 8" aria-hidden="true">
  <path class="light" d={LIGHT_SQUARES} />
  <path class="rims" d={discs(() => true)} />
  <path class="red" d={discs((piece) => sideOf(piece) === "red")} />
  <path class="white" d={discs((piece) => sideOf(piece) === "white")} />
  <path class="crowns" d={discs(isKing)} />
</svg>

<style>
  svg {
    flex: none;
    width: 52px;
    height: 52px;
    border: 2px solid var(--frame);
    border-radius: 4px;
    background: var(--dark-square);
    stroke-linecap: round;
    stroke-width: 0.76;
  }

  /* Faint, or at this size White's pieces would be lost among them. */
  .light {
    fill: var(--light-square);
    opacity: 0.2;
  }

  .rims {
    stroke: var(--frame);
    stroke-width: 0.98;
  }

  .red {
    stroke: var(--red-face);
  }

  .white {
    stroke: var(--white-face);
  }

  .crowns {
    stroke: var(--frame);
    stroke-width: 0.34;
  }
</style>
