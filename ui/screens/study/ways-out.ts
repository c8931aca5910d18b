import type { Among } from "../shared/among";
import type { PlayFrom } from "../shared/play-from";

/** How Study leads to other screens. */
export interface WaysOut {
  onreview: () => void;
  onfindgames: (fen: string, among?: Among) => void;
  playFrom: PlayFrom;
}
