// The Games screen's commands.

import { Channel, invoke } from "@tauri-apps/api/core";
import { inOrder } from "./order";
import type { GameFilter, GameRef, GameRow, ImportView, LibraryView, Progress } from "./types";

export type OnProgress = (progress: Progress) => void;

export const library = (): Promise<LibraryView> => invoke("library");
export const searchGames = (filter: GameFilter): Promise<GameRef[]> =>
  invoke("search_games", { filter });
export const gameRows = (wanted: GameRef[]): Promise<GameRow[]> => invoke("game_rows", { wanted });
export const deleteGames = (chosen: GameRef[]): Promise<void> =>
  inOrder("delete_games", { chosen });
export const undoDelete = (): Promise<void> => inOrder("undo_delete");

export const chooseFiles = (): Promise<boolean> => invoke("choose_files");
export const importFiles = (hear: OnProgress): Promise<ImportView[]> =>
  invoke("import_files", { progress: new Channel(hear) });
export const importText = (text: string, hear: OnProgress): Promise<ImportView> =>
  invoke("import_text", { text, progress: new Channel(hear) });
export const exportText = (chosen: GameRef[], hear: OnProgress): Promise<string | null> =>
  invoke("export_text", { chosen, progress: new Channel(hear) });
export const exportFile = (chosen: GameRef[], hear: OnProgress): Promise<string | null> =>
  invoke("export_file", { chosen, progress: new Channel(hear) });
export const cancelTransfer = (): Promise<void> => invoke("cancel_transfer");
