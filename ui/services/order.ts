let lastChange: Promise<unknown> = Promise.resolve();

/**
 * Rust runs commands side by side, so one that changes something, or must see the last change, is
 * called through this and waits for the one before.
 */
export async function inOrder<T>(call: () => Promise<T>): Promise<T> {
  const result = lastChange.then(call);
  lastChange = result.catch(() => undefined);
  // A promise of its own, since the line above makes `result` count as handled.
  return await result;
}
