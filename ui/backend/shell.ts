// The commands that belong to no screen.

import { Channel, invoke } from "@tauri-apps/api/core";
import type { MenuCommand, PageEvent } from "./types";

export const listen = (hear: (event: PageEvent) => void): Promise<void> =>
  invoke("listen", { events: new Channel(hear) });
export const obeyMenu = (command: MenuCommand): Promise<void> => invoke("obey_menu", { command });
export const saveAgain = (): Promise<void> => invoke("save_again");
