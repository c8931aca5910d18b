import type { AnalysisView } from "../../backend/commands";

/** `0:07`, `12:30` or `1:02:05`. */
function clock(seconds: number): string {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const [first, ...rest] = seconds < 3600 ? parts.slice(1) : parts;
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}

/** How sure the engine is of the best line, and how hard it has looked. */
export function standingOf(analysis: AnalysisView, seconds: number): string {
  const { fromTables, isFinished, depth, lines } = analysis;
  if (fromTables) return "Proved by the endgame tables";
  const time = clock(seconds);
  if (isFinished)
    return `${lines[0]?.isProved ? "Proved" : "Estimate"} · ended at depth ${depth} · ${time}`;
  return `${lines[0]?.isProved ? "Proved" : "Estimate for Red"} · depth ${depth} · ${time}`;
}

/** The same for any one line. */
export function basisOf(isProved: boolean, { fromTables, depth }: AnalysisView): string {
  if (fromTables) return "Proved by the endgame tables";
  return isProved ? `Proved at depth ${depth}` : `Estimate at depth ${depth}, in men for Red`;
}
