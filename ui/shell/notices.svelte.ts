// Messages for the player that belong to no screen.

import * as backend from "../backend/commands";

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

  report(error: unknown): void {
    this.show(`Something went wrong: ${backend.messageOf(error)}`);
  }

  async collectFromStorage(): Promise<void> {
    for (const text of await backend.storageNotices()) this.show(text);
  }

  announce(text: string): void {
    // A few are kept, so that a move is not cut off by the result that follows it.
    this.spoken = [...this.spoken.slice(-2), { id: this.#announcements++, text }];
  }
}

export const notices = new Notices();
