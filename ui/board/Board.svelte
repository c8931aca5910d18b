<!-- The board of every screen. It is told the position and the legal paths, and knows no rules. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Marks } from "../backend/commands";
  import { t } from "../words/say";
  import Arrows, { type DrawnArrow } from "./Arrows.svelte";
  import { Drawing } from "./drawing.svelte";
  import { afterArrow, type Point, SQUARES, squareAt } from "./geometry";
  import { Gesture } from "./gesture";
  import Piece from "./Piece.svelte";
  import type { Prompt } from "./prompts";
  import Square from "./Square.svelte";
  import { type BoardInputs, BoardState } from "./state.svelte";
  import { afterKey, isComplete, squaresIn } from "./typing";

  interface Props extends BoardInputs {
    arrows?: DrawnArrow[];
    /** What the player has drawn. */
    marks?: Marks;
    /** Lets the right mouse button draw: an arrow, or from a square to itself a mark on it. */
    ondraw?: (from: number, to: number) => void;
    /** Has every pointer and the keyboard draw, in place of moving. */
    isDrawing?: boolean;
    hinted?: number;
    /** Shows the square numbers whatever the setting, for words that mention them. */
    numbered?: boolean;
  }

  const RIGHT_BUTTON = 2;

  const props: Props = $props();
  const board = new BoardState(() => props);

  let surface: HTMLElement;
  let cursor = $state(untrack(() => (props.bottom === "red" ? 11 : 22)));
  let typed = $state("");

  function pointOf({ clientX, clientY }: Pick<PointerEvent, "clientX" | "clientY">): Point {
    const { left, top, width } = surface.getBoundingClientRect();
    return { x: ((clientX - left) / width) * 8, y: ((clientY - top) / width) * 8 };
  }

  const gesture = new Gesture(board, pointOf);
  const drawing = new Drawing(
    (pointer) => squareAt(pointOf(pointer), props.bottom),
    (from, to) => props.ondraw?.(from, to),
  );

  const frame = $derived(props.frame);
  const routes = $derived(
    board.selection?.rivals ?? (board.prompt === "must-capture" ? board.legalMoves : undefined),
  );
  const ownArrows = $derived(
    [...(props.marks?.arrows ?? []), ...(drawing.arrow ? [{ path: drawing.arrow }] : [])].map(
      (arrow) => ({ ...arrow, own: true }),
    ),
  );
  const arrows = $derived(routes ?? [...(props.arrows ?? []), ...ownArrows]);

  $effect.pre(() => {
    void frame;
    untrack(() => {
      gesture.cancel();
      board.arrive();
    });
  });

  const hasPicked = $derived(board.selection !== undefined);
  $effect(() => {
    if (hasPicked) return props.host.onBack(cancel);
  });

  $effect(() => {
    if (props.isDrawing) untrack(cancel);
  });

  export function prompt(): Prompt | undefined {
    return board.prompt;
  }

  /** Makes way for a newer message. */
  export function hush(): void {
    board.hush();
  }

  export function isMoving(): boolean {
    return board.carrier.load !== undefined;
  }

  /** Puts back a picked piece or a half-made chain. */
  export function cancel(): void {
    gesture.cancel();
    drawing.cancel();
    board.clear();
    typed = "";
  }

  function focusOn(square: number): void {
    surface.querySelector<HTMLElement>(`[data-square="${square}"]`)?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (props.host.isScreenKey(event) && (takesTyping(event.key) || takesArrow(event.key))) {
      event.preventDefault();
    }
  }

  function takesTyping(key: string): boolean {
    if (key === "Escape") cancel();
    const text = key === "Enter" && typed ? typed : afterKey(typed, key);
    if (text === undefined) return false;
    typed = text;
    // An Enter that follows a finished move must not press some other button.
    focusOn(cursor);
    if (key === "Enter" || (!props.isDrawing && isComplete(text, board.legalMoves))) {
      typed = "";
      if (props.isDrawing) drawThrough(squaresIn(text));
      else board.enter(squaresIn(text));
    }
    return true;
  }

  /** One square is marked, and more are joined by arrows. */
  function drawThrough(squares: number[]): void {
    if (!squares.every((square) => SQUARES.includes(square))) return;
    for (const [index, from] of squares.entries()) {
      const to = squares.length === 1 ? from : squares[index + 1];
      if (to !== undefined) props.ondraw?.(from, to);
    }
  }

  /** Up and down bring the keyboard to the board. Left and right are the screen's until then. */
  function takesArrow(key: string): boolean {
    const next = afterArrow(cursor, key, props.bottom);
    const isFocused = surface.contains(document.activeElement);
    if (next === undefined || (!isFocused && /Left|Right/.test(key))) return false;
    focusOn(isFocused ? next : cursor);
    return true;
  }

  /** Whatever else the player presses may answer, and its answer is then the newer. */
  function onclick({ target }: MouseEvent): void {
    if (target instanceof Node && !surface.contains(target)) board.forgetRefusal();
  }

  function onblur(): void {
    gesture.cancel();
    drawing.cancel();
  }

  function listen(element: HTMLElement): void {
    element.onpointerdown = (event) => {
      const draws = props.ondraw && (props.isDrawing || event.button === RIGHT_BUTTON);
      if ((draws ? drawing : gesture).down(event)) element.setPointerCapture(event.pointerId);
    };
    // Each heeds only the pointer that it follows.
    for (const follower of [gesture, drawing]) {
      element.addEventListener("pointermove", (event) => follower.move(event));
      element.addEventListener("pointerup", (event) => follower.up(event));
      element.addEventListener("pointercancel", (event) => follower.cancel(event));
    }
    // Even where it cannot scroll, Chromium takes a quick drag for a fling and drops the next tap.
    element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    // Keeps the focus, and so the left and right keys, where they were.
    element.onmousedown = (event) => event.preventDefault();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} {onclick} {onblur} />

<div class="frame">
  <fieldset
    class={["surface", { grabbing: board.carrier.load?.inHand, drawing: props.isDrawing }]}
    aria-label={t("board-name")}
    aria-busy={board.isBusy}
    data-repeats
    bind:this={surface}
    {@attach listen}
  >
    {#each SQUARES as square (square)}
      <Square
        {square}
        {board}
        bottom={props.bottom}
        handled={props.handled}
        hinted={props.hinted === square}
        marked={props.marks?.squares.includes(square) ?? false}
        isCursor={cursor === square}
        numbered={props.numbered || props.host.squareNumbers || typed !== ""}
        onfocus={() => (cursor = square)}
        onchoose={() => (props.isDrawing ? drawThrough([square]) : board.choose(square))}
      />
    {/each}
    {#if arrows.length > 0}
      <Arrows {arrows} bottom={props.bottom} />
    {/if}
    <div class="carried" bind:this={board.carrier.element}>
      {#if board.carrier.load}
        <Piece piece={board.carrier.load.piece} />
      {/if}
    </div>
    {#if typed}
      <output class="typed card">{typed}</output>
    {/if}
  </fieldset>
</div>

<style>
  /*
   * The shadow is a stretched gradient: without a GPU, blurring took a third of each paint.
   * The corners leave 2% of it for the sides, since WebKit draws none from under a pixel.
   */
  .frame {
    position: relative;
    aspect-ratio: 1;
    padding: var(--frame-width, 2.2%);
    border-image:
      radial-gradient(
        closest-side,
        var(--shade) 15%,
        color-mix(in srgb, var(--shade) 50%, transparent) 50%,
        color-mix(in srgb, var(--shade) 14%, transparent) 75%,
        transparent
      )
      49% / var(--shadow-reach, 64px / 18px 32px 46px);
  }

  /* Upright, words stand right above and below the board, and a long shadow would grey them. */
  @media (max-aspect-ratio: 1.199) {
    .frame {
      --shadow-reach: 10px / 3px 6px 6px;
    }
  }

  /* WebKitGTK would paint a shadow, or a see-through outline, in a layer as large as the board. */
  .frame::before {
    content: "";
    position: absolute;
    inset: 0;
    border-radius: var(--frame-radius, 1.4%);
    background:
      linear-gradient(rgb(255 230 190 / 25%) 0 0) top / 100% 1px no-repeat,
      linear-gradient(rgb(0 0 0 / 35%) 0 0) bottom / 100% 2px no-repeat,
      linear-gradient(150deg, rgb(255 220 170 / 16%), transparent 45%, rgb(0 0 0 / 18%)),
      url("./grain.svg") 0 0 / 100% 25%,
      var(--frame);
  }

  .surface {
    position: relative;
    container-type: inline-size;
    isolation: isolate;
    width: 100%;
    aspect-ratio: 1;
    background: var(--light-square);
    touch-action: none;
  }

  .surface::before {
    content: "";
    position: absolute;
    inset: -1px;
    border: 1px solid rgb(0 0 0 / 35%);
    outline: 1px solid color-mix(in srgb, rgb(255 220 160) 22%, var(--frame));
    pointer-events: none;
  }

  .surface::after {
    content: "";
    position: absolute;
    inset: 0;
    background: url("./grain.svg") 0 0 / 37.5% 25%;
    opacity: var(--grain);
    pointer-events: none;
  }

  .grabbing {
    cursor: grabbing;
  }

  .surface.drawing,
  .surface.drawing :global([data-square]) {
    cursor: crosshair;
  }

  .carried {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 4;
    width: 12.5%;
    height: 12.5%;
    pointer-events: none;
    will-change: transform;
  }

  .typed {
    position: absolute;
    top: 50%;
    left: 50%;
    z-index: 5;
    padding: var(--space-2) var(--space-4);
    box-shadow: var(--shadow-high);
    font-size: var(--text-large);
    font-weight: 700;
    transform: translate(-50%, -50%);
  }
</style>
