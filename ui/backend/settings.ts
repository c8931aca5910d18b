// The Settings screen's commands.

import { Channel, invoke } from "@tauri-apps/api/core";
import { inOrder } from "./order";
import type { About, Settings, TablesView } from "./types";

type OnProgress = (share: number) => void;

export const settings = (): Promise<Settings> => invoke("settings");
export const saveSettings = (settings: Settings): Promise<void> =>
  inOrder("save_settings", { settings });

export const tablesStatus = (): Promise<TablesView> => invoke("tables_status");
export const buildTables = (hear: OnProgress): Promise<void> =>
  invoke("build_tables", { progress: new Channel(hear) });
export const pauseTables = (): Promise<void> => invoke("pause_tables");

export const backUp = (day: string, hear: OnProgress): Promise<string | null> =>
  invoke("back_up", { day, progress: new Channel(hear) });
export const restore = (hear: OnProgress): Promise<string | null> =>
  invoke("restore", { progress: new Channel(hear) });
export const cancelBackup = (): Promise<void> => invoke("cancel_backup");
export const about = (): Promise<About> => invoke("about");
