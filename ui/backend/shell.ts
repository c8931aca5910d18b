// The commands that belong to no screen.

import { Channel, invoke } from "@tauri-apps/api/core";
import { messageOf } from "./errors";
import type { MenuCommand, PageEvent } from "./types";

export const listen = (hear: (event: PageEvent) => void): Promise<void> =>
  invoke("listen", { events: new Channel(hear) });
export const obeyMenu = (command: MenuCommand): Promise<void> => invoke("obey_menu", { command });
export const saveAgain = (): Promise<void> => invoke("save_again");

export function logError(error: unknown): void {
  const stack = error instanceof Error ? `\n${error.stack}` : "";
  // Reporting this one's failure would never end.
  invoke("log_error", { text: messageOf(error) + stack }).catch(() => undefined);
}
