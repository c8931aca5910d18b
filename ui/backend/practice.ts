// The commands of Learn and Puzzles.

import { invoke } from "@tauri-apps/api/core";
import { inOrder } from "./order";
import type {
  CourseView,
  LessonView,
  MistakesView,
  MoveView,
  PuzzlesView,
  TaskRequest,
  TaskView,
} from "./types";

export const course = (): Promise<CourseView> => invoke("course");
export const lesson = (name: string): Promise<LessonView> => invoke("lesson", { name });
export const puzzleOverview = (day: number): Promise<PuzzlesView> =>
  invoke("puzzle_overview", { day });
export const mistakeOverview = (): Promise<MistakesView> => invoke("mistake_overview");

export const startTask = (request: TaskRequest): Promise<TaskView | null> =>
  inOrder("start_task", { request });
export const taskMove = (notation: string): Promise<TaskView> => invoke("task_move", { notation });
export const taskHint = (): Promise<MoveView> => invoke("task_hint");
