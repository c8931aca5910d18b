// The engine's search of the position on the board, as it deepens.

import { Channel } from "@tauri-apps/api/core";
import { type AnalysisView, commands, type TableSet } from "../../backend/commands";
import { Job } from "../../services/job";

export class LiveAnalysis {
  latest: AnalysisView | undefined = $state.raw();
  /** Runs on between reports, which may be minutes apart. */
  seconds = $state(0);
  // These two outlast `latest`, so that nothing jumps between one position and the next.
  redShare = $state(0.5);
  settledBy: TableSet | null = $state(null);
  /** For a game by message that is still being played. */
  isWithheld = $state(false);

  /** Searches until the function returned is called. It suits an `$effect`. */
  run(): () => void {
    let isWanted = true;
    let ticker: number | undefined;
    const reports = new Channel<AnalysisView>((report) => {
      if (!isWanted) return;
      this.latest = report;
      this.seconds = report.seconds;
      this.redShare = report.redShare;
      this.settledBy = report.settledBy;
      clearInterval(ticker);
      if (!report.isFinished) ticker = setInterval(() => this.seconds++, 1000);
    });
    const job = new Job();
    void commands.startAnalysis(job.name, reports).then((hasStarted) => {
      if (!isWanted) return;
      this.isWithheld = !hasStarted;
      if (!hasStarted) [this.redShare, this.settledBy] = [0.5, null];
    });
    return () => {
      isWanted = false;
      clearInterval(ticker);
      this.latest = undefined;
      job.stop();
    };
  }
}
