import type { Snippet } from "svelte";
import type { Side } from "../../backend/commands";

/** How Study leads to other screens. */
export interface WaysOut {
  onreview: () => void;
  onfindgames: (fen: string) => void;
  /** The sheet that starts a game from a position. */
  playFrom: Snippet<[from: { fen: string; turn: Side }, onclose: () => void]>;
}
