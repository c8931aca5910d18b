// The menu's keys, for where the page hears a key first, or there is no menu. Rust builds the menu
// from the same list.

import type { MenuCommand } from "../backend/commands";
import KEYS from "./menu-keys.json";

type Keys = Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "shiftKey" | "altKey">;

export function commandFor(event: Keys): MenuCommand | undefined {
  if (event.altKey) return undefined;
  const control = event.ctrlKey || event.metaKey ? "CmdOrCtrl+" : "";
  // Some keyboards need Shift for a digit or a comma.
  const shift = event.shiftKey && /^[a-z]/i.test(event.key) ? "Shift+" : "";
  const pressed = control + shift + event.key.toUpperCase();
  // A test in Rust holds that every name in the list is a command.
  return Object.entries(KEYS).find(([, keys]) => keys === pressed)?.[0] as MenuCommand | undefined;
}
