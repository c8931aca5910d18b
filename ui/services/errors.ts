// Reading what a command, or anything else, has thrown.

import { type CommandError, commands } from "../backend/commands";
import { type Phrase, say } from "../words/say";

function isCommandError(error: unknown): error is CommandError {
  return typeof error === "object" && error !== null && "kind" in error && "message" in error;
}

export function messageOf(error: unknown): Phrase {
  return isCommandError(error) || error instanceof Error ? error.message : String(error);
}

/** Whether a request merely lost a race with another change, which is no news to the player. */
export function isStale(error: unknown): boolean {
  return isCommandError(error) && error.kind === "stale";
}

export function logError(error: unknown): void {
  const stack = error instanceof Error ? `\n${error.stack}` : "";
  // Reporting this one's failure would never end.
  commands.logError(say(messageOf(error)) + stack).catch(() => undefined);
}

/** The cause of a failure that a screen shows in its own words. All but a slip in typing is logged. */
export function explain(error: unknown): Phrase {
  if (!isCommandError(error) || error.kind !== "input") logError(error);
  return messageOf(error);
}
