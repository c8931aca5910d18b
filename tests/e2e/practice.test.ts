import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { solveTask } from "../support/tasks";
import { AppWindow } from "../support/window";

// WebKitGTK's driver exists on Linux only.
describe.skipIf(process.platform !== "linux")("drills and puzzles in the real window", () => {
  let app;
  beforeAll(async () => {
    app = await AppWindow.open();
  });
  afterAll(() => app?.close());

  const page = () => expect.poll(() => app.text("main"));

  test("a classic drill is solved, and stays done after a restart", async () => {
    await app.tap("Learn", "One king holds two");
    await solveTask(app);
    await app.killAndRestart();
    await app.tap("Learn");
    await expect.poll(() => app.count("[aria-label=Done]")).toBe(1);
  });

  test("a puzzle is solved, rated and opened in Study", async () => {
    await app.tap("Puzzles", "Solve puzzles");
    await app.locate("Hint");
    const start = await app.board();
    await solveTask(app);
    // The hints cost points, which a newcomer is not shown.
    await page().toContain("Solved");
    expect(await app.text("main")).not.toContain("−");
    expect((await app.invoke("progress")).puzzles.points).toHaveLength(1);
    await app.tap("Open in Study");
    await page().toContain("Free board");
    expect(await app.board()).toEqual(start);
  });

  test("a blunder from a reviewed game comes back under My mistakes", async () => {
    await app.setUp("B:W21,23,30,32:B1,3,12,14", { level: 5 });
    await app.drag(14, 17);
    await expect.poll(() => app.moves()).toHaveLength(2);
    await app.tap("More", "Resign", "Resign", "Review");
    await app.locate("First turning point");
    await app.tap("Puzzles", "My mistakes");
    await page().toContain("you played the move shown");
    await app.drag(14, 17);
    await app.tap("Take it back");
    await solveTask(app);
    await page().toContain("It comes back tomorrow");
  });
});
