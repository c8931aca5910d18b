// The Review screen's commands.

import { Channel, invoke } from "@tauri-apps/api/core";
import { inOrder } from "./order";
import type { Report, RetryView, ReviewOf, ReviewView } from "./types";

export const start = (of: ReviewOf, report: (report: Report) => void): Promise<ReviewView> =>
  inOrder("start_review", { of, reports: new Channel(report) });
export const stop = (): Promise<void> => inOrder("stop_review");
export const tryAgain = (ply: number, notation: string): Promise<RetryView> =>
  invoke("try_again", { ply, notation });
