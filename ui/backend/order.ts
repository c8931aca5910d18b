import { invoke } from "@tauri-apps/api/core";

let lastChange: Promise<unknown> = Promise.resolve();

/** Rust runs commands side by side, so those that change something wait for the one before. */
export function inOrder<T>(command: string, args?: Record<string, unknown>): Promise<T> {
  const result = lastChange.then(() => invoke<T>(command, args));
  lastChange = result.catch(() => undefined);
  return result;
}
