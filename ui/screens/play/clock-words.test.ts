import { expect, test } from "vitest";
import { controlSaid, timeShown } from "./clock-words";

test("a clock never shows time that is not there", () => {
  const shown = [0, 99, 9_999, 10_000, 59_999, 298_400, 3_600_000].map(timeShown);
  expect(shown).toEqual(["0.0", "0.0", "9.9", "0:10", "0:59", "4:58", "1:00:00"]);
});

test("a time control is said in words", () => {
  expect(controlSaid({ seconds: 60, increment: 1, moves: null })).toBe(
    "1 minute each, plus 1 second a move",
  );
  expect(controlSaid({ seconds: 3600, increment: 0, moves: 30 })).toBe(
    "60 minutes for every 30 moves",
  );
  expect(controlSaid({ seconds: 90, increment: 0, moves: null })).toBe("90 seconds each");
  expect(controlSaid({ seconds: 120, increment: 5, moves: 1 })).toBe(
    "2 minutes for every 1 move, plus 5 seconds a move",
  );
});
