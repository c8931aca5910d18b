// Messages for the player that belong to no screen.

import { type Phrase, phrase, say } from "../words/say";
import { isStale, logError, messageOf } from "./errors";

export interface Notice {
  text: Phrase;
  /** Something to do about it. */
  offer?: { label: Phrase; run: () => void };
  /** For news that is no trouble. */
  isQuiet?: boolean;
}

const isSame = (a: Phrase, b: Phrase): boolean => say(a) === say(b);

class Notices {
  /** Each stays in sight until it is dismissed. */
  shown: Notice[] = $state.raw([]);
  /** Read out by a screen reader, and not shown. Worded once, or a new language would repeat them. */
  spoken: { id: number; text: string }[] = $state([]);
  #announcements = 0;

  show(text: Phrase, more: Omit<Notice, "text"> = {}): void {
    if (this.shown.some((other) => isSame(other.text, text))) return;
    this.shown = [...this.shown, { text, ...more }];
  }

  dismiss(text: Phrase): void {
    this.shown = this.shown.filter((other) => !isSame(other.text, text));
  }

  /** Shows an error that no screen expects, and writes it to the log. A lost race is none. */
  readonly report = (error: unknown): void => {
    if (isStale(error)) return;
    this.show(phrase("app-went-wrong", { cause: messageOf(error) }));
    logError(error);
  };

  announce(text: Phrase): void {
    // A few are kept, so that a move is not cut off by the result that follows it.
    this.spoken = [...this.spoken.slice(-2), { id: this.#announcements++, text: say(text) }];
  }
}

export const notices = new Notices();
