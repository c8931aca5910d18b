import { expect, test } from "vitest";
import { advance, targets } from "./selection";
import { afterKey, isComplete } from "./typing";

const move = (path, ...taken) => ({
  notation: path.join("x"),
  path,
  captures: taken.map((square) => ({ square, piece: "white-man" })),
  crowned: null,
});

const left = move([10, 17, 26], 14, 22);
const right = move([10, 19, 26], 15, 23);

test("a chain offers its next landings and its ends", () => {
  expect(targets({ route: [10] }, [left])).toEqual({ next: [17], far: [26] });
  expect(targets({ route: [10, 17] }, [left, right])).toEqual({ next: [26], far: [] });
});

test("the only route to a square is played at once", () => {
  expect(advance({ route: [10] }, [left], 26)).toEqual({ move: left });
  expect(advance({ route: [10] }, [left], 17)).toEqual({ selection: { route: [10, 17] } });
  expect(advance({ route: [10] }, [left], 19)).toBeUndefined();
});

test("rival routes are told apart by a landing or by a piece taken", () => {
  const { selection } = advance({ route: [10] }, [left, right], 26);
  expect(advance(selection, [left, right], 26)).toEqual({ selection });
  expect(advance(selection, [left, right], 17)).toEqual({ move: left });
  expect(advance(selection, [left, right], 23)).toEqual({ move: right });
});

test("routes with a shared start are offered where they part", () => {
  const legal = [move([1, 10, 17, 26], 6, 14, 22), move([1, 10, 19, 26], 6, 15, 23)];
  const { selection } = advance({ route: [1] }, legal, 26);
  expect(targets(selection, legal).next).toEqual([17, 19]);
});

test("a square that is both a next hop and an end is the hop, so both stay playable", () => {
  const [short, round] = [move([10, 17, 26], 14, 22), move([10, 19, 26, 17], 15, 23, 22)];
  expect(advance({ route: [10] }, [short, round], 17)).toEqual({ selection: { route: [10, 17] } });
});

test("a typed move is complete only when no more digits could change it", () => {
  const legal = [move([6, 1]), move([6, 10]), left];
  const complete = ["6", "6-1", "6-10", "10x17", "10x26", "10x17x26"].filter((text) =>
    isComplete(text, legal),
  );
  expect(complete).toEqual(["6-10", "10x26", "10x17x26"]);
});

test("typing starts with a digit and ignores other keys", () => {
  const keys = ["-", "1", "q", "1", "-", "-", "9", "Backspace", "1", "5"];
  expect(keys.reduce((text, key) => afterKey(text, key) ?? text, "")).toBe("11-15");
});
