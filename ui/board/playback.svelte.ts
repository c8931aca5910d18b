// Plays a line of moves out on a board, at a pace that can be followed.

import type { Frame } from "../backend/types";
import { settings } from "../shell/settings.svelte";

const BETWEEN_MOVES_MS = 650;
const LAST_LOOK_MS = 900;

export class Playback {
  /** What the board should show instead of its own position, while a line plays. */
  frame: Frame | undefined = $state.raw();
  /** Whether `frame` follows the one before by its last move. */
  follows = $state(false);
  #timer: number | undefined;

  /** Shows `start`, then each frame of the line. */
  play(start: Frame, line: Frame[]): void {
    this.stop();
    this.frame = start;
    this.#after(BETWEEN_MOVES_MS / 2, line);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.frame = undefined;
    this.follows = false;
  }

  #after(waitMs: number, [next, ...rest]: Frame[]): void {
    const advance = (frame: Frame): void => {
      [this.frame, this.follows] = [frame, true];
      const hops = (frame.lastMove?.path.length ?? 1) - 1;
      this.#after(hops * settings.hopMs + BETWEEN_MOVES_MS, rest);
    };
    this.#timer = next
      ? setTimeout(() => advance(next), waitMs)
      : setTimeout(() => this.stop(), waitMs + LAST_LOOK_MS);
  }
}
