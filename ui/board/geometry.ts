// Where the numbered squares lie on the screen.

import type { Side } from "../backend/commands";

/** In squares from the board's top left corner. */
export interface Point {
  x: number;
  y: number;
}

export const SQUARES: readonly number[] = Array.from({ length: 32 }, (_, i) => i + 1);

/** The centre of a square, with `bottom` as the side nearest the player. */
export function centreOf(square: number, bottom: Side): Point {
  const index = bottom === "white" ? square - 1 : 32 - square;
  const row = Math.floor(index / 4);
  return { x: (index % 4) * 2 + (row % 2 === 0 ? 1.5 : 0.5), y: row + 0.5 };
}

/** How far a point is from a square's centre, along the axis where it is furthest. */
function reach(point: Point, square: number, bottom: Side): number {
  const centre = centreOf(square, bottom);
  return Math.max(Math.abs(point.x - centre.x), Math.abs(point.y - centre.y));
}

/** The dark square under a point. */
export function squareAt(point: Point, bottom: Side): number | undefined {
  return SQUARES.find((square) => reach(point, square, bottom) <= 0.5);
}

/** The square under a point, or else one of `targets` that it has only just missed. */
export function landingAt(point: Point, bottom: Side, targets: number[]): number | undefined {
  return squareAt(point, bottom) ?? targets.find((square) => reach(point, square, bottom) < 0.72);
}

const ARROW_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -4,
  ArrowDown: 4,
};

/** Where an arrow key takes the cursor. Up and down zigzag, so that each undoes the other. */
export function afterArrow(square: number, key: string, bottom: Side): number | undefined {
  const step = ARROW_STEPS[key];
  if (step === undefined) return undefined;
  const next = square + (bottom === "white" ? step : -step);
  const leavesRow = Math.abs(step) === 1 && Math.ceil(next / 4) !== Math.ceil(square / 4);
  return next < 1 || next > 32 || leavesRow ? square : next;
}
