// The Review screen's commands.

import { invoke } from "@tauri-apps/api/core";
import { channel, inOrder } from "./commands";
import type { Report, RetryView, ReviewOf, ReviewView } from "./types";

export const start = (of: ReviewOf, report: (report: Report) => void): Promise<ReviewView> =>
  inOrder("start_review", { of, reports: channel(report) });
export const stop = (): Promise<void> => inOrder("stop_review");
export const tryAgain = (ply: number, notation: string): Promise<RetryView> =>
  invoke("try_again", { ply, notation });
