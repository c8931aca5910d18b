import { invoke } from "@tauri-apps/api/core";

let lastChange: Promise<unknown> = Promise.resolve();

/** Rust runs commands side by side, so those that change something wait for the one before. */
export async function inOrder<T>(command: string, args?: Record<string, unknown>): Promise<T> {
  const result = lastChange.then(() => invoke<T>(command, args));
  lastChange = result.catch(() => undefined);
  // A promise of its own, since the line above makes `result` count as handled.
  return await result;
}
