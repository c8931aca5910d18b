// The commands on the app and its data as a whole, one function each.

import { invoke } from "@tauri-apps/api/core";
import { channel } from "./commands";
import type { About, PageEvent } from "./types";

export const listen = (hear: (event: PageEvent) => void): Promise<void> =>
  invoke("listen", { events: channel(hear) });
export const logError = (text: string): Promise<void> => invoke("log_error", { text });
export const saveAgain = (): Promise<void> => invoke("save_again");
export const backUp = (day: string): Promise<string | null> => invoke("back_up", { day });
export const restore = (): Promise<string | null> => invoke("restore");
export const about = (): Promise<About> => invoke("about");
