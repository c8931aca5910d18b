// Android's Back undoes the latest step, and leaves the app only when there is none.

import { onBackButtonPress } from "@tauri-apps/api/app";
import type { PluginListener } from "@tauri-apps/api/core";

const HAS_BACK = navigator.userAgent.includes("Android");

const steps: { undo: () => void }[] = [];
let listener: Promise<PluginListener> | undefined;

/** Has Back call `undo`, until the function returned is called. It suits an `$effect`. */
export function onBack(undo: () => void): () => void {
  const step = { undo };
  steps.push(step);
  if (HAS_BACK) listener ??= onBackButtonPress(() => steps.at(-1)?.undo());
  return () => {
    steps.splice(steps.indexOf(step), 1);
    if (steps.length > 0) return;
    // While anything listens, the system does not act on Back itself.
    void listener?.then((registered) => registered.unregister());
    listener = undefined;
  };
}
