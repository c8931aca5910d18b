// Keeps trying to save, or to read, what could not be, with a notice until it has been.

import { commands, type PageEvent } from "../backend/commands";
import { type Phrase, phrase } from "../words/say";
import { backups } from "./backups.svelte";
import { messageOf } from "./errors";
import { notices } from "./notices.svelte";

type Trouble = Extract<PageEvent, { kind: "unsaved" }>;

const RETRY_MS = 3000;
const RESCUE = { label: phrase("app-rescue"), run: () => void backups.rescue() };

function noticeOf({ isUnread, cause }: Trouble): Phrase {
  return isUnread ? phrase("app-unread", { cause }) : phrase("app-unsaved", { cause });
}

class Saving {
  /** What the player has been told, until it is over. */
  trouble: Trouble | undefined = $state.raw();
  /** Counts the failures, since one may come while a retry is succeeding. */
  #failures = 0;

  keepTrying(trouble: Trouble): void {
    this.#failures++;
    // A notice that was dismissed returns only for the other kind of trouble.
    if (this.trouble?.isUnread === trouble.isUnread) return;
    if (this.trouble) notices.dismiss(noticeOf(this.trouble));
    else setTimeout(this.#retry, RETRY_MS);
    this.trouble = trouble;
    // A backup of what cannot be read would hold next to nothing.
    notices.show(noticeOf(trouble), { offer: trouble.isUnread ? undefined : RESCUE });
  }

  /** Makes sure of `trouble`, which a page that was loaded since has not been told of. */
  async check(): Promise<void> {
    if (this.trouble) return;
    await commands.saveAgain().catch((error: unknown) => {
      this.keepTrying({ kind: "unsaved", cause: messageOf(error), isUnread: false });
    });
  }

  readonly #retry = async (): Promise<void> => {
    const known = this.#failures;
    // The notice already says why.
    await commands.saveAgain().catch(() => this.#failures++);
    if (this.#failures !== known) {
      setTimeout(this.#retry, RETRY_MS);
    } else if (this.trouble) {
      const { isUnread } = this.trouble;
      notices.dismiss(noticeOf(this.trouble));
      notices.announce(isUnread ? phrase("app-read-again") : phrase("app-saved-again"));
      this.trouble = undefined;
    }
  };
}

export const saving = new Saving();
