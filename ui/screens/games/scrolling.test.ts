import { expect, test } from "vitest";
import { Scrolling } from "./scrolling";

test.for([30, 100_000, 2_000_000])("any of %i rows can be brought into sight", (rows) => {
  const list = new Scrolling(rows, 68, 600);
  expect(list.height).toBeLessThanOrEqual(16_000_000);
  for (const row of [0, rows >> 1, rows - 1]) {
    const scrollTop = list.revealing(row, 500);
    const { first, end, top } = list.at(scrollTop);
    const belowTopEdge = top + (row - first) * 68 - scrollTop;
    expect(first <= row && row < end && end - first < 30).toBe(true);
    expect(belowTopEdge).toBeGreaterThan(-0.01);
    expect(belowTopEdge).toBeLessThan(600 - 68 + 0.01);
  }
});
