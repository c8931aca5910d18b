// Asking for the device's PIN. It is Rust that refuses whatever needs it.

import { commands } from "../backend/commands";

class Pin {
  /** While the PIN is being asked for, this ends the question. */
  answer: ((isEntered: boolean) => void) | undefined = $state.raw();

  /** Whether to go ahead with one thing that the PIN guards. With no PIN, nothing is asked. */
  async ask(): Promise<boolean> {
    if (!(await commands.hasPin())) return true;
    this.answer?.(false);
    return new Promise((done) => {
      this.answer = (isEntered) => {
        this.answer = undefined;
        done(isEntered);
      };
    });
  }
}

export const pin = new Pin();
