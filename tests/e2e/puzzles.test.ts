// Puzzles, drills and the player's mistakes, by touch.

import { expect, test } from "vitest";
import { makeAMistake, missPuzzle, solveTask, solveUnaided } from "../support/tasks";
import { withPhone } from "../support/touch-fixture";

const ANY = { kind: "puzzle", theme: null };
const STREAK = { kind: "streak" };

let app;
withPhone((opened) => {
  app = opened;
});

const page = () => expect.poll(() => app.text("main"));
const myTurn = () => expect.poll(() => app.count(".grabbable")).toBeGreaterThan(0);

test("a drill is as it was left after Settings, and after a restart", async () => {
  await app.tap("Learn", "First Position: the defence");
  await myTurn();
  const start = await app.board();
  await app.drag(...(await app.invoke("task_hint")).path);
  await page().toContain("Still holding: 1 of");
  await myTurn();
  const left = await app.board();
  expect(left).not.toEqual(start);

  await app.tap("Settings", "Learn");
  await expect.poll(() => app.board()).toEqual(left);
  await app.reload();
  await app.tap("Learn");
  await page().toContain("Carry on where you left off");
  await app.tap("First Position: the defence");
  await page().toContain("Still holding: 1 of");
  expect(await app.board()).toEqual(left);
  await app.tap("Start again");
  await expect.poll(() => app.board()).toEqual(start);
});

test("Hint says beforehand that it costs rating, and does so once", async () => {
  await app.tap("Puzzles", "Solve puzzles");
  await page().toContain("costs rating");
  const start = await app.board();
  await app.tap("Hint");
  await page().not.toContain("costs rating");
  const { rating } = await app.invoke("puzzle_overview");

  await app.reload();
  await app.tap("Puzzles", "Carry on");
  await app.locate("Show the move");
  expect(await app.board()).toEqual(start);
  await solveTask(app);
  await page().toContain("It will come back.");
  expect(await app.text("main")).not.toContain("−");
  expect((await app.invoke("puzzle_overview")).rating).toBe(rating);
  await app.tap("Back");
  await page().toContain("1 for later");
});

test("a solution is replayed from its start, and ends where it did", async () => {
  await app.tap("Puzzles", "Two for one");
  await myTurn();
  const start = await app.board();
  await solveUnaided(app, { kind: "puzzle", theme: "two-for-one" });
  const end = await app.board();
  await app.tap("Replay");
  await expect.poll(() => app.board()).toEqual(start);
  await expect.poll(() => app.squaresSaying("marked"), { timeout: 10_000 }).toHaveLength(2);
  await expect.poll(() => app.board(), { timeout: 10_000 }).toEqual(end);
});

test("a wrong move in a puzzle is still there after Settings", async () => {
  await app.tap("Puzzles", "Solve puzzles");
  await missPuzzle(app, ANY);
  await app.tap("Settings", "Puzzles", "Take it back");
  await solveUnaided(app, ANY);
  await page().toContain("It will come back");
});

test("a streak ends at the first miss, and its best run is kept", async () => {
  await app.tap("Puzzles", "Streak");
  for (const run of [1, 2]) {
    await solveUnaided(app, STREAK);
    await page().toContain(`Run ${run} · Best ${run}`);
    await app.tap("Next");
  }
  await missPuzzle(app, STREAK);
  await page().toContain("Your run ends at 2, your best so far.");
  await app.tap("New run");
  await page().toContain("Run 0 · Best 2");
});

test("Puzzles is drawn anew when it has been left open overnight", async () => {
  await app.tap("Puzzles");
  await app.locate("Daily puzzle");
  const overviews = () => app.commands.filter((name) => name === "puzzle_overview").length;
  await app.setHidden(false);
  expect(overviews()).toBe(1);
  await app.page.clock.setFixedTime(Date.now() + 24 * 60 * 60 * 1000);
  await app.setHidden(false);
  await expect.poll(overviews).toBe(2);
});

test("My mistakes says how it fills, refuses a move once, and lets a mistake go", async () => {
  await app.tap("Puzzles", "My mistakes");
  await page().toContain("No mistakes here yet");
  await makeAMistake(app);
  await app.tap("Puzzles", "My mistakes");
  await myTurn();
  await app.drag(14, 17);
  await app.tap("Take it back", "Remove", "Keep it");
  await app.drag(14, 18);
  await app.locate("Take it back");
  expect((await app.text("main")).match(/Not that one/g)).toHaveLength(1);
  await app.tap("Take it back", "Remove", "Remove");
  await page().toContain("No mistakes here yet");
});
