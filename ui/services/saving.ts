// Keeps trying to save, or to read, what could not be, with a notice until it has been.

import { commands, type PageEvent } from "../backend/commands";
import { notices } from "./notices.svelte";

type Trouble = Extract<PageEvent, { kind: "unsaved" }>;

const RETRY_MS = 3000;

/** What the player has been told, until it is over. */
let told: Trouble | undefined;
/** Counts the failures, since one may come while a retry is succeeding. */
let failures = 0;

function noticeOf({ isUnread, cause }: Trouble): string {
  return isUnread
    ? `Your games and settings could not be read: ${cause}. You can play on, and they will come back once they can be read.`
    : `Nothing is being saved: ${cause}. You can play on, and it will all be saved once it can be.`;
}

export function keepTryingToSave(trouble: Trouble): void {
  failures++;
  // A notice that was dismissed returns only for the other kind of trouble.
  if (told?.isUnread === trouble.isUnread) return;
  if (told) notices.dismiss(noticeOf(told));
  else setTimeout(retry, RETRY_MS);
  told = trouble;
  notices.show(noticeOf(trouble));
}

async function retry(): Promise<void> {
  const known = failures;
  // The notice already says why.
  await commands.saveAgain().catch(() => failures++);
  if (failures !== known) {
    setTimeout(retry, RETRY_MS);
  } else if (told) {
    notices.dismiss(noticeOf(told));
    notices.announce(told.isUnread ? "Your games and settings are back." : "Everything is saved.");
    told = undefined;
  }
}
