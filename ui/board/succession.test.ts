import { expect, test } from "vitest";
import type { Frame, MoveView, Piece, PlacedPiece } from "../backend/commands";
import { follows, framesAlong, placementOf } from "./succession";

type Squares = Record<number, Piece>;

const placed = (squares: Squares): PlacedPiece[] =>
  Object.entries(squares).map(([square, piece]) => ({ square: Number(square), piece }));

const move = (path: number[], taken: Squares = {}, crowned: Piece | null = null): MoveView => ({
  notation: path.join("-"),
  path,
  captures: placed(taken),
  crowned,
});

const frame = (squares: Squares, lastMove: MoveView | null = null): Frame => ({
  pieces: placed(squares),
  turn: "red",
  lastMove,
});

const START = frame({ 11: "red-man", 22: "white-man" });
const FIRST = frame({ 15: "red-man", 22: "white-man" }, move([11, 15]));
const SECOND = frame({ 15: "red-man", 18: "white-man" }, move([22, 18]));
const THIRD = frame({ 22: "red-man" }, move([15, 22], { 18: "white-man" }));

test("a position of a game follows the one before it, and no other", () => {
  const game = [START, FIRST, SECOND, THIRD];
  for (const [from, before] of game.entries()) {
    for (const [to, after] of game.entries()) {
      expect(follows(before, after), `${from} to ${to}`).toBe(to === from + 1);
    }
  }
});

test("a line's moves give its positions, with the sides in turn", () => {
  const game = [FIRST, SECOND, THIRD];
  const frames = framesAlong(
    START,
    game.flatMap(({ lastMove }) => lastMove ?? []),
  );
  expect(frames.map(placementOf)).toEqual(game.map(placementOf));
  expect(frames.map(({ turn }) => turn)).toEqual(["white", "red", "white"]);
});

test("a crowning follows", () => {
  const crowned = frame({ 30: "red-king" }, move([26, 30], {}, "red-king"));
  expect(follows(frame({ 26: "red-man" }), crowned)).toBe(true);
});

test("a king that jumps round to its own square follows, but only once", () => {
  const taken: Squares = { 14: "white-man", 22: "white-man", 23: "white-man", 15: "white-man" };
  const after = frame({ 10: "red-king" }, move([10, 17, 26, 19, 10], taken));
  expect(follows(frame({ 10: "red-king", ...taken }), after)).toBe(true);
  expect(follows(after, after)).toBe(false);
});

test("the same move in another game does not follow", () => {
  expect(follows(frame({ 11: "red-man", 22: "white-king" }), FIRST)).toBe(false);
  expect(follows(frame({ 11: "red-man", 22: "white-man", 1: "red-man" }), FIRST)).toBe(false);
});
