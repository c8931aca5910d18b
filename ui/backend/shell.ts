// The commands that belong to no screen.

import { Channel, invoke } from "@tauri-apps/api/core";
import type { PageEvent } from "./types";

export const listen = (hear: (event: PageEvent) => void): Promise<void> =>
  invoke("listen", { events: new Channel(hear) });
export const logError = (text: string): Promise<void> => invoke("log_error", { text });
export const saveAgain = (): Promise<void> => invoke("save_again");
