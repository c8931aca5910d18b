import type { GameRow } from "../../backend/commands";

/** A problem opens with its answer hidden, unless it was found by a position, as `fen`. */
export const isToBePosed = (row: GameRow | undefined, fen: string | undefined): boolean =>
  !fen && row?.solvable === true;
