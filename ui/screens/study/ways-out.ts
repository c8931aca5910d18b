import type { GameRef } from "../../backend/commands";
import type { Among } from "../shared/among";
import type { PlayFrom } from "../shared/play-from";

/** How Study leads to other screens. */
export interface WaysOut {
  onreview: () => void;
  /** For an imported problem, whose answer Study would show. */
  onsolve: (game: GameRef) => void;
  onfindgames: (fen: string, among?: Among) => void;
  playFrom: PlayFrom;
}
