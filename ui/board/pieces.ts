// Names for sides, pieces and moves.

import type { Frame, Piece, Side } from "../backend/commands";
import { endOf } from "./selection";

export const SIDE_NAMES: Record<Side, string> = { red: "Red", white: "White" };

export const opponent = (side: Side): Side => (side === "red" ? "white" : "red");
export const sideOf = (piece: Piece): Side => (piece.startsWith("red") ? "red" : "white");
export const isKing = (piece: Piece): boolean => piece.endsWith("king");
export const manOf = (side: Side): Piece => `${side}-man`;
export const spokenPiece = (piece: Piece): string => piece.replace("-", " ");

/** The move that led to a position. */
export function spokenMove({ turn, lastMove }: Frame): string {
  if (!lastMove) return "The start of the game.";
  const { path, captures, crowned } = lastMove;
  const taken = new Intl.ListFormat("en-GB").format(captures.map(({ square }) => `${square}`));
  const action = taken
    ? `jumps ${path.join(" to ")}, taking ${taken}`
    : `moves ${path[0]} to ${endOf(path)}`;
  return `${SIDE_NAMES[opponent(turn)]} ${action}${crowned ? ", and is crowned" : ""}.`;
}
