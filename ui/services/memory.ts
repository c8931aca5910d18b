// What a screen keeps while another lies over it, so that Back finds it as it was left.

import { createContext, untrack } from "svelte";

/** Belongs to one visit to a screen, and lasts as long as that visit is in the history. */
export type Memory = Map<string, unknown>;

const [getMemory, setMemory] = createContext<Memory>();

export { setMemory };

/**
 * What this visit keeps under `name`, made at its first showing. Call it as a component starts.
 * What is kept may hold `$state`, but no `$derived`, which ends with the component that made it.
 */
export function remembered<T>(name: string, make: () => T): T {
  const memory = getMemory();
  if (!memory.has(name)) memory.set(name, untrack(make));
  return memory.get(name) as T;
}
