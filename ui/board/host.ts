// What a board needs from the program around it. It comes as a prop, like everything else.

import type { Phrase } from "../words/say";

export type BoardSound = "move" | "capture" | "crown";

export interface BoardHost {
  /** How long a piece takes over one step or jump. */
  readonly hopMs: number;
  readonly squareNumbers: boolean;
  /** Whether a tap on a piece that has only one move plays it. */
  readonly oneTapMoves: boolean;
  playSound(sound: BoardSound): void;
  /** Has a screen reader say something. */
  announce(text: Phrase): void;
  /** Has Back call `undo`, until the function returned is called. */
  onBack(undo: () => void): () => void;
  /** Whether the board may act on a key, which it may not behind a dialog or in a text field. */
  isScreenKey(event: KeyboardEvent): boolean;
}
