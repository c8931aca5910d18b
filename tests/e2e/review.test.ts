// Review on a phone: the story, each turning point step by step, and the notes kept.

import { expect, test } from "vitest";
import { withPhone } from "../support/touch-fixture";

let app;
withPhone((opened) => {
  app = opened;
});

const coach = () => expect.poll(() => app.text("[aria-label=Coach]"));
const caption = () => app.text("[aria-label=Coach] p");

async function reviewALostMan() {
  await app.setUp("B:W21,23,30,32:B1,3,12,14", { level: 5 });
  await app.drag(14, 17);
  await expect.poll(() => app.moves()).toEqual(["14-17", "21x14"]);
  await app.tap("More", "Resign", "Resign", "Review");
  await app.locate("Keep the notes");
}

test("the story comes first, then a turning point in lit steps, and then another go", async () => {
  await reviewALostMan();
  await coach().toContain("How the game went");
  await app.tap("First turning point");
  await app.locate("Next step");
  expect(await caption()).toMatch(/^The arrow is your move\. You\D+$/);
  expect(await app.squaresSaying("marked")).toEqual([14]);

  await app.tap("Next step");
  await expect.poll(() => app.squaresSaying("marked")).toEqual([17]);
  expect((await app.board())[17]).toBe("red-man");

  await app.tap("Next step");
  await expect.poll(async () => (await app.board())[14]).toBe("white-man");
  expect(await app.text(".primary")).toBe("Try again");
  await app.tap("Previous move");
  await expect.poll(async () => (await app.board())[17]).toBe("red-man");
  await app.tap("Show better");
  await coach().toContain("The better way");
  expect((await app.board())[14]).toBe("red-man");
});

test("the notes are kept in the game that was played, which stays one game", async () => {
  await reviewALostMan();
  await app.tap("Keep the notes");
  await coach().toContain("The notes are in the game");
  expect(await app.invoke("search_games", { filter: {} })).toHaveLength(1);
  await app.tap("Back to Play", "More", "Open in Study");
  await expect.poll(() => app.text(".tree")).toContain("14-17??");
});

test("a touch ends a wrong try's refutation, which Show why then captions", async () => {
  await reviewALostMan();
  await app.tap("First turning point", "Try again");
  // The line can then end only by the touch.
  await app.page.clock.install();
  await app.page.clock.pauseAt(Date.now() + 1000);
  await app.tap(14, 18);
  await coach().toContain("Not that one");
  expect((await app.board())[18]).toBe("red-man");
  await app.tap(14);
  expect((await app.board())[14]).toBe("red-man");
  await app.page.clock.resume();
  await app.tap("Show why");
  await coach().toContain("Your try 14-18");
  await app.tap("Next step", "Next step");
  await expect.poll(async () => (await app.board())[14]).toBe("white-man");
});

test("it starts at the move that the story names, and has a dot for each that it counts", async () => {
  // Each side leaves a man to be taken, and then Red leaves another.
  const sheet = `[FEN "B:W21,23,30,32:B1,3,12,14"]
    14-17 21x14 1-5 14-9 5x14 32-28 14-18 23x14 0-1`;
  await app.invoke("open_study", { subject: { sheet } });
  await app.tap("Study", "Review");
  await app.locate("Keep the notes");
  await coach().toMatch(/decided on move 4\..*found 3 turning points/s);
  expect(await app.count(".graph .point")).toBe(3);
  expect(await app.text(".side.red")).toMatch(/\d+%\s+accuracy/);
  await app.tap("First turning point");
  await coach().toMatch(/The losing move 14-18\s+Move 4/);
  await app.tap("Next step", "Next step", "Skip");
  await coach().toMatch(/14-17\s+Move 1/);
});

test("Analyse here opens the better line in Study, and Back finds the review as it was", async () => {
  await reviewALostMan();
  await app.tap("First turning point", "Show better", "Next step");
  const words = await app.text("[aria-label=Coach]");
  await app.tap("Analyse here");
  await expect.poll(() => app.text("[role=switch]")).toMatch(/Estimate|Proved/);
  expect(await app.invoke("current_study")).toMatchObject({ inVariation: true, unsaved: false });
  await app.page.keyboard.press("Alt+ArrowLeft");
  await coach().toBe(words);
});

test("a review that waited behind Study follows an edit of its game", async () => {
  await app.tap("Study", 11, 15, 23, 19, "Review");
  await app.locate("Keep the notes");
  await app.tap("Next move", "Next move", "Analyse here", 8, 11);
  await expect.poll(async () => (await app.invoke("current_study")).frame.turn).toBe("white");
  await app.page.keyboard.press("Alt+ArrowLeft");
  await app.locate("Keep the notes");
  await app.tap("Next move", "Next move", "Next move");
  await coach().toMatch(/8-11\s+Move 2/);
});
