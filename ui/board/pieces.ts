// Names for sides, pieces and moves.

import type { Frame, Piece, Side } from "../backend/commands";
import { type Phrase, phrase } from "../words/say";

/** For a label. A sentence takes the side itself, and its message selects on that. */
export const SIDE_NAMES: Record<Side, Phrase> = {
  red: phrase("common-red"),
  white: phrase("common-white"),
};

export const opponent = (side: Side): Side => (side === "red" ? "white" : "red");
export const sideOf = (piece: Piece): Side => (piece.startsWith("red") ? "red" : "white");
export const isKing = (piece: Piece): boolean => piece.endsWith("king");
export const manOf = (side: Side): Piece => `${side}-man`;
export const rankOf = (piece: Piece): "man" | "king" => (isKing(piece) ? "king" : "man");

export const spokenPiece = (piece: Piece): Phrase =>
  phrase("board-piece", { side: sideOf(piece), rank: rankOf(piece) });

export const toMove = (side: Side): Phrase => phrase("board-to-move", { side });

/** The move that led to a position. */
export function spokenMove({ turn, lastMove }: Frame): Phrase {
  if (!lastMove) return phrase("board-start");
  const { path, captures } = lastMove;
  const [side, crowned] = [opponent(turn), lastMove.crowned !== null];
  const route = path
    .map((square): Phrase => square)
    .reduce((from, to) => phrase("board-route", { from, to }));
  if (captures.length === 0) return phrase("board-moves", { side, route, crowned });
  const taken = { list: captures.map(({ square }) => square) };
  return phrase("board-jumps", { side, route, taken, crowned });
}
