// Reading what a command, or anything else, has thrown.

import type { CommandError } from "./types";

function isCommandError(error: unknown): error is CommandError {
  return typeof error === "object" && error !== null && "kind" in error && "message" in error;
}

export function messageOf(error: unknown): string {
  return isCommandError(error) || error instanceof Error ? error.message : String(error);
}

/** Whether a request merely lost a race with another change, which is no news to the player. */
export function isOvertaken(error: unknown): boolean {
  return isCommandError(error) && (error.kind === "stale" || error.kind === "refused");
}
