// Messages for the player that belong to no screen.

import { isStale, logError, messageOf } from "./errors";

class Notices {
  /** Each stays in sight until it is dismissed. */
  shown: string[] = $state([]);
  /** Read out by a screen reader, and not shown. */
  spoken: { id: number; text: string }[] = $state([]);
  #announcements = 0;

  show(text: string): void {
    if (!this.shown.includes(text)) this.shown.push(text);
  }

  dismiss(text: string): void {
    this.shown = this.shown.filter((other) => other !== text);
  }

  /** Shows an error that no screen expects, and writes it to the log. A lost race is none. */
  readonly report = (error: unknown): void => {
    if (isStale(error)) return;
    this.show(`Something went wrong: ${messageOf(error)}`);
    logError(error);
  };

  announce(text: string): void {
    // A few are kept, so that a move is not cut off by the result that follows it.
    this.spoken = [...this.spoken.slice(-2), { id: this.#announcements++, text }];
  }
}

export const notices = new Notices();
