import type { AnalysisView } from "../../backend/commands";
import { t } from "../../words/say";

/** `0:07`, `12:30` or `1:02:05`. */
function clock(seconds: number): string {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const [first, ...rest] = seconds < 3600 ? parts.slice(1) : parts;
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}

/** How sure the engine is of the best line, and how hard it has looked. */
export function standingOf(analysis: AnalysisView, seconds: number): string {
  const { fromTables, isFinished, depth, lines } = analysis;
  if (fromTables) return t("study-proved-by-tables");
  const time = clock(seconds);
  const isProved = lines[0]?.isProved;
  if (isFinished) {
    return isProved
      ? t("study-proved-finished", { depth, time })
      : t("study-estimate-finished", { depth, time });
  }
  return isProved
    ? t("study-proved-running", { depth, time })
    : t("study-estimate-running", { depth, time });
}

/** The same for any one line. */
export function basisOf(isProved: boolean, { fromTables, depth }: AnalysisView): string {
  if (fromTables) return t("study-proved-by-tables");
  return isProved ? t("study-line-proved", { depth }) : t("study-line-estimate", { depth });
}
