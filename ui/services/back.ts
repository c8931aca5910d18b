// Back undoes the latest step. On Android it leaves the app only when there is none.

import { onBackButtonPress } from "@tauri-apps/api/app";
import { PluginListener } from "@tauri-apps/api/core";
import { notices } from "./notices.svelte";

const HAS_BACK = navigator.userAgent.includes("Android");
/** Android keeps a listener when the page reloads, so its number is kept too, to remove it by. */
const LISTENER = "back-listener";

const steps: { undo: () => void }[] = [];
/** Listening and ceasing to are done in turn. The first turn clears up after an earlier page. */
let turns = stopListening().catch(notices.report);

/** Has Back call `undo`, until the function returned is called. It suits an `$effect`. */
export function onBack(undo: () => void): () => void {
  const step = { undo };
  steps.push(step);
  if (HAS_BACK && steps.length === 1) turns = turns.then(listen).catch(notices.report);
  return () => {
    steps.splice(steps.indexOf(step), 1);
    // While anything listens, the system does not act on Back itself.
    if (steps.length === 0) turns = turns.then(stopListening).catch(notices.report);
  };
}

/** For a key or a mouse button that means Back. */
export function pressBack(): void {
  steps.at(-1)?.undo();
}

async function listen(): Promise<void> {
  const listener = await onBackButtonPress(pressBack);
  sessionStorage.setItem(LISTENER, String(listener.channelId));
}

async function stopListening(): Promise<void> {
  const channel = HAS_BACK ? sessionStorage.getItem(LISTENER) : null;
  if (channel === null) return;
  await new PluginListener("app", "back-button", Number(channel)).unregister();
  sessionStorage.removeItem(LISTENER);
}
