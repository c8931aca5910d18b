// The Study screen's commands.

import { Channel, invoke } from "@tauri-apps/api/core";
import { inOrder } from "./order";
import type {
  AnalysisView,
  Details,
  Edit,
  ExplorerRow,
  Frame,
  PlacedPiece,
  Side,
  StudyView,
  Subject,
} from "./types";

export const current = (): Promise<StudyView> => inOrder("current_study");
export const open = (subject: Subject): Promise<StudyView> => inOrder("open_study", { subject });
export const edit = (at: number, edit: Edit): Promise<StudyView> =>
  inOrder("edit_study", { at, edit });
export const save = (details: Details): Promise<StudyView> => inOrder("save_study", { details });
export const explore = (fen: string): Promise<ExplorerRow[]> => invoke("explore", { fen });

export const startAnalysis = (report: (analysis: AnalysisView) => void): Promise<void> =>
  inOrder("start_analysis", { reports: new Channel(report) });
export const stopAnalysis = (): Promise<void> => inOrder("stop_analysis");

export const readFen = (fen: string): Promise<Frame> => inOrder("read_fen", { fen });
export const writeFen = (pieces: PlacedPiece[], turn: Side): Promise<string> =>
  inOrder("write_fen", { pieces, turn });
