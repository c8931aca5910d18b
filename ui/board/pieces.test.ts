import { expect, test } from "vitest";
import type { Frame, MoveView, Side } from "../backend/commands";
import { say } from "../words/say";
import { spokenMove } from "./pieces";

function spoken(turn: Side, path: number[], taken: number[], crowned: MoveView["crowned"]): string {
  const captures = taken.map((square) => ({ square, piece: `${turn}-man` }));
  return say(spokenMove({ turn, lastMove: { path, captures, crowned } } as Frame));
}

test("a move is spoken with its side, its route, what it took and any crown", () => {
  expect([
    spoken("white", [11, 15], [], null),
    spoken("red", [5, 1], [], "white-king"),
    spoken("red", [22, 15], [18], null),
    spoken("white", [8, 15, 22, 29], [11, 18, 25], "red-king"),
  ]).toEqual([
    "Red moves 11 to 15.",
    "White moves 5 to 1, and is crowned.",
    "White jumps 22 to 15, taking 18.",
    "Red jumps 8 to 15 to 22 to 29, taking 11, 18 and 25, and is crowned.",
  ]);
});
