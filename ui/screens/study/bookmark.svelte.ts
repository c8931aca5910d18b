import type { Frame } from "../../backend/commands";

/** A position that is being set up. */
export interface SetUp {
  frame: Frame;
  fen: string;
  /** Why it cannot be studied as it is. */
  problem?: string;
}

/** Where the player is on the Study screen, for Back. Rust knows the move that they are at. */
export class Bookmark {
  tab: "Moves" | "Engine" | "Explorer" = $state("Moves");
  setUp: SetUp | undefined = $state.raw();
}
