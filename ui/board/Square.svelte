<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Side } from "../backend/commands";
  import { say, t } from "../words/say";
  import { centreOf } from "./geometry";
  import Piece from "./Piece.svelte";
  import { rankOf, sideOf, spokenPiece } from "./pieces";
  import type { BoardState } from "./state.svelte";

  interface Props {
    square: number;
    board: BoardState;
    bottom: Side;
    handled: Side | undefined;
    hinted: boolean;
    /** By the player. */
    marked: boolean;
    /** The keyboard's square is the board's one tab stop. */
    isCursor: boolean;
    numbered: boolean;
    onfocus: () => void;
    onchoose: () => void;
  }

  const {
    square,
    board,
    bottom,
    handled,
    hinted,
    marked,
    isCursor,
    numbered,
    onfocus,
    onchoose,
  }: Props = $props();

  const centre = $derived(centreOf(square, bottom));
  const piece = $derived(board.pieces.get(square));
  const taken = $derived(board.lastMove?.captures.find((each) => each.square === square)?.piece);
  const carried = $derived(board.carrier.load?.square === square ? board.carrier.load : undefined);
  const picked = $derived(board.picked === square);
  const next = $derived(board.targets.next.includes(square));
  const far = $derived(board.targets.far.includes(square));
  const mustCapture = $derived(
    board.mustCapture && board.legalMoves.some(({ path }) => path[0] === square) && !!piece,
  );
  const name = $derived(
    [
      t("board-square", { square }),
      piece ? say(spokenPiece(piece)) : t("board-empty"),
      marked && t("board-marked"),
      picked && t("board-picked", { rank: piece ? rankOf(piece) : "man" }),
      mustCapture && t("board-piece-must-capture"),
      (next || far) && t("board-move-here"),
    ]
      .filter(Boolean)
      .join(", "),
  );
</script>

<!-- Pointers are handled by the board. A click with no count is a keyboard's or a screen reader's. -->
<button
  type="button"
  data-square={square}
  data-piece={piece}
  aria-label={name}
  tabindex={isCursor ? 0 : -1}
  style:left="{(centre.x - 0.5) * 12.5}%"
  style:top="{(centre.y - 0.5) * 12.5}%"
  class={{
    trail: board.lastMove?.path.includes(square),
    picked: picked || board.selection?.route.includes(square),
    hovered: board.hovered === square,
    grabbable: piece && sideOf(piece) === handled,
    target: next || far,
  }}
  {onfocus}
  onclick={(event) => event.detail === 0 && onchoose()}
>
  {#if mustCapture || hinted}
    <span class={["ring", { hinted }]}></span>
  {/if}
  {#if piece}
    <span
      class={[
        "piece",
        {
          dimmed: board.jumped.includes(square) || carried?.inHand,
          away: carried && !carried.inHand,
        },
      ]}
    >
      <Piece {piece} crowning={board.crowned === square} />
    </span>
  {:else if taken}
    <span class={["piece taken", { fallen: !board.stillStanding.includes(square) }]}>
      <Piece piece={taken} />
      <span class="cross"><X size="100%" strokeWidth={3} /></span>
    </span>
  {/if}
  {#if marked}
    <span class="marked"></span>
  {/if}
  {#if next || far}
    <span class={["dot", { far }]}></span>
  {/if}
  {#if numbered}
    <span class="number">{square}</span>
  {/if}
</button>

<style>
  button[data-square] {
    position: absolute;
    width: 12.5%;
    height: 12.5%;
    outline: none;
    background-color: var(--dark-square);
    cursor: default;
  }

  button[data-square].grabbable {
    cursor: grab;
  }

  button[data-square].target {
    cursor: pointer;
  }

  span,
  button::before,
  button::after {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  .trail::before,
  .picked::before,
  .hovered::before {
    content: "";
    background: var(--mark);
    opacity: 0.3;
  }

  .picked::before {
    opacity: 0.62;
  }

  .hovered::after,
  button:focus-visible::after {
    content: "";
    z-index: 2;
    border: 3px solid var(--mark);
  }

  button:focus-visible::after {
    border-color: #fff;
    outline: 2px solid #000;
  }

  .piece {
    z-index: 1;
  }

  .dimmed {
    opacity: 0.35;
  }

  .away {
    visibility: hidden;
  }

  .taken {
    transition: var(--quick);
    transition-property: opacity, transform;
  }

  .fallen {
    opacity: 0.55;
    transform: scale(0.55);
  }

  .cross {
    inset: 18% 20% 22%;
    display: none;
    color: #000;
  }

  .fallen .cross {
    display: grid;
  }

  .ring {
    inset: 1%;
    border-radius: 50%;
    background: var(--mark);
  }

  .ring.hinted {
    border-radius: 12%;
  }

  .marked {
    inset: 2%;
    z-index: 2;
    border: 0.9cqw solid var(--drawn);
    border-radius: 16%;
    box-shadow:
      0 0 0 1px rgb(0 0 0 / 50%),
      inset 0 0 0 1px rgb(0 0 0 / 50%);
  }

  .dot {
    inset: 35%;
    z-index: 2;
    border-radius: 50%;
    background: var(--mark);
    box-shadow: 0 0 0 1px rgb(0 0 0 / 35%);
  }

  .dot.far {
    inset: 31%;
    border: 0.7cqw solid var(--mark);
    background: none;
  }

  .number {
    inset: 0 auto auto 0;
    padding: 1% 3%;
    border-bottom-right-radius: 4px;
    /* It overlaps the piece on a small board. */
    background: color-mix(in srgb, var(--dark-square) 85%, transparent);
    z-index: 2;
    color: var(--square-number);
    font-size: calc(max(9px, 1.9cqw) * var(--text-scale));
    font-weight: 600;
    line-height: 1.1;
  }
</style>
