// Whether one position comes straight after another, which is what the board animates.

import type { Frame, MoveView, Piece } from "../backend/commands";
import { opponent } from "./pieces";
import { endOf } from "./selection";

type Placement = Map<number, Piece>;

export const placementOf = ({ pieces }: Frame): Placement =>
  new Map(pieces.map(({ square, piece }) => [square, piece]));

/** Whether `after` is `before` with just its last move made. */
export function follows(before: Frame, after: Frame): boolean {
  const made = after.lastMove && withMove(placementOf(before), after.lastMove);
  return (
    made?.size === after.pieces.length &&
    after.pieces.every(({ square, piece }) => made.get(square) === piece)
  );
}

/** The position after each move of a line that Rust has sent. */
export function framesAlong(start: Frame, moves: MoveView[]): Frame[] {
  let [pieces, turn] = [placementOf(start), start.turn];
  return moves.map((lastMove) => {
    [pieces, turn] = [withMove(pieces, lastMove) ?? pieces, opponent(turn)];
    return { pieces: [...pieces].map(([square, piece]) => ({ square, piece })), turn, lastMove };
  });
}

/** Nothing, unless the mover and all that it takes are there. */
function withMove(pieces: Placement, { path, captures, crowned }: MoveView): Placement | undefined {
  const [from = 0] = path;
  const mover = pieces.get(from);
  if (!mover || !captures.every(({ square }) => pieces.delete(square))) return undefined;
  pieces.delete(from);
  return pieces.set(endOf(path), crowned ?? mover);
}
