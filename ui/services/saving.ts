// Keeps trying to save what could not be saved, with a notice until it has been.

import { saveAgain } from "../backend/shell";
import { notices } from "./notices.svelte";

const RETRY_MS = 3000;

let notice: string | undefined;
/** Counts the failures, since one may come while a retry is succeeding. */
let failures = 0;

export function keepTryingToSave(cause: string): void {
  failures++;
  if (notice !== undefined) return;
  notice = `Nothing is being saved: ${cause}. You can play on, and it will all be saved once it can be.`;
  notices.show(notice);
  setTimeout(retry, RETRY_MS);
}

async function retry(): Promise<void> {
  const known = failures;
  await saveAgain().catch(() => failures++);
  if (failures !== known) {
    setTimeout(retry, RETRY_MS);
  } else if (notice !== undefined) {
    notices.dismiss(notice);
    notices.announce("Everything is saved.");
    notice = undefined;
  }
}
