// The Rust commands, one function each.

import { Channel, invoke } from "@tauri-apps/api/core";
import type {
  BallotView,
  CommandError,
  GameSetup,
  GameView,
  HintView,
  LevelView,
  Settings,
  Start,
  TablesView,
  WarningView,
} from "./types";

let lastChange: Promise<unknown> = Promise.resolve();

/** Rust runs commands side by side, so those that change something wait for the one before. */
export function inOrder<T>(command: string, args?: Record<string, unknown>): Promise<T> {
  const result = lastChange.then(() => invoke<T>(command, args));
  lastChange = result.catch(() => undefined);
  return result;
}

/** How a command that takes a while reports as it goes. */
export const channel = <T>(listener: (report: T) => void): Channel<T> => new Channel(listener);

export const currentGame = (): Promise<GameView> => inOrder("current_game");
export const levels = (): Promise<LevelView[]> => invoke("levels");
export const newGame = (setup: GameSetup, start: Start | null): Promise<GameView> =>
  inOrder("new_game", { setup, start });
export const rematch = (): Promise<GameView> => inOrder("rematch");
export const ballots = (): Promise<BallotView[]> => invoke("ballots");
export const changeLevel = (level: number): Promise<GameView> => inOrder("change_level", { level });
export const playMove = (revision: number, notation: string): Promise<GameView> =>
  inOrder("play_move", { revision, notation });
export const computerMove = (revision: number, pauseMs: number): Promise<GameView> =>
  invoke("computer_move", { revision, pauseMs });
export const stopThinking = (): Promise<void> => invoke("stop_thinking");
export const hint = (revision: number): Promise<HintView> => invoke("hint", { revision });
export const checkLastMove = (revision: number): Promise<WarningView | null> =>
  invoke("check_last_move", { revision });
export const offerDraw = (revision: number): Promise<GameView | null> =>
  invoke("offer_draw", { revision });
export const resign = (): Promise<GameView> => inOrder("resign");
export const undo = (): Promise<GameView> => inOrder("undo");
export const redo = (): Promise<GameView> => inOrder("redo");

export const settings = (): Promise<Settings> => invoke("settings");
export const saveSettings = (settings: Settings): Promise<void> =>
  inOrder("save_settings", { settings });

export const tablesStatus = (): Promise<TablesView> => invoke("tables_status");
export const buildTables = (report: (share: number) => void): Promise<void> =>
  invoke("build_tables", { progress: channel(report) });
export const pauseTables = (): Promise<void> => invoke("pause_tables");

function isCommandError(error: unknown): error is CommandError {
  return typeof error === "object" && error !== null && "kind" in error && "message" in error;
}

export function messageOf(error: unknown): string {
  return isCommandError(error) || error instanceof Error ? error.message : String(error);
}

/** Whether a request merely lost a race with another change, which is no news to the player. */
export function isOvertaken(error: unknown): boolean {
  return isCommandError(error) && (error.kind === "stale" || error.kind === "refused");
}
