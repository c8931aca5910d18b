// The Play screen's commands.

import { invoke } from "@tauri-apps/api/core";
import { inOrder } from "./order";
import type {
  BallotView,
  GameRef,
  GameSetup,
  GameView,
  HintView,
  LevelView,
  Start,
  WarningView,
} from "./types";

export const currentGame = (): Promise<GameView> => inOrder("current_game");
export const levels = (): Promise<LevelView[]> => invoke("levels");
export const newGame = (setup: GameSetup, start: Start | null): Promise<GameView> =>
  inOrder("new_game", { setup, start });
export const resumeGame = (game: GameRef): Promise<GameView> => inOrder("resume_game", { game });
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
