import { expect, test } from "vitest";
import type { AnalysisView } from "../../backend/commands";
import { standingOf } from "./engine-words";

const analysis = (isProved: boolean, more: Partial<AnalysisView> = {}): AnalysisView => ({
  depth: 21,
  seconds: 0,
  isFinished: false,
  fromTables: false,
  settledBy: null,
  redShare: 0.5,
  lines: [{ score: "", isProved, moves: [] }],
  ...more,
});

test.for([
  [analysis(false), 7.9, "Estimate for Red · depth 21 · 0:07"],
  [analysis(true), 750, "Proved · depth 21 · 12:30"],
  [analysis(false, { isFinished: true }), 3725, "Estimate · ended at depth 21 · 1:02:05"],
  [analysis(true, { fromTables: true }), 0, "Proved by the endgame tables"],
] as const)("the engine's standing, case %#", ([report, seconds, words]) => {
  expect(standingOf(report, seconds)).toBe(words);
});
