import { expect, test } from "vitest";
import { recordText } from "./record";

test.for([
  [0, 0, 0, 0, "No games yet"],
  [3, 0, 0, 0, "You won 3"],
  [0, 0, 1, 0, "You drew 1"],
  [0, 0, 0, 2, "You lost 2"],
  [3, 0, 1, 0, "You won 3 and drew 1"],
  [3, 0, 0, 2, "You won 3 and lost 2"],
  [0, 0, 1, 2, "You drew 1 and lost 2"],
  [3, 0, 1, 2, "You won 3, drew 1 and lost 2"],
  [4, 3, 0, 0, "You won 4 (3 with help)"],
  [4, 3, 1, 0, "You won 4 (3 with help) and drew 1"],
  [4, 3, 0, 2, "You won 4 (3 with help) and lost 2"],
  [4, 3, 1, 2, "You won 4 (3 with help), drew 1 and lost 2"],
] as const)(
  "a record names only the results that it has: %i (%i), %i, %i",
  ([wins, assistedWins, draws, losses, said]) => {
    expect(recordText({ wins, assistedWins, draws, losses })).toBe(said);
  },
);
