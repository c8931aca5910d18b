// What a club player does before a tournament: openings, timed matches, endings and problem books.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { missOpeningMove, openWhiteDoctor } from "../support/openings";
import { openPlayersPage } from "../support/players";
import { importBook, PROBLEMS } from "../support/problems";
import { ROOT } from "../support/programs";
import { solveTask } from "../support/tasks";
import { withPhone } from "../support/touch-fixture";

const DATA = process.env.CHECKERS_TEST_DATA ?? join(ROOT, "../shared/data");
const GOULD = join(DATA, "pdn/english/goulds-problems.pdn");

let app;
withPhone((opened) => {
  app = opened;
});

const rest = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
const timeLeft = async (side) => (await app.game()).clock[side].milliseconds;

async function makeAMove() {
  await expect.poll(async () => (await app.game()).legalMoves).not.toEqual([]);
  const { legalMoves, frames } = await app.game();
  await expect.poll(() => app.board()).toEqual(await app.position());
  await expect.poll(() => app.count(".grabbable")).toBeGreaterThan(0);
  const [{ path }] = legalMoves;
  for (const [hop, landing] of path.slice(1).entries()) await app.drag(path[hop], landing);
  await expect.poll(async () => (await app.moves()).length).toBeGreaterThan(frames.length);
}

test("a move missed in the White Doctor is met again on a later day, in Today", async () => {
  // Two time zones three hours apart, with a midnight between them.
  const hoursAhead = ((22 - new Date().getUTCHours() + 36) % 24) - 12;
  const [evening, nextDay] = [0, 3].map((later) => ({ TZ: `LOCAL${-hoursAhead - later}` }));
  await app.restart(evening);
  await app.tap("Learn", "Openings");
  await openWhiteDoctor(app);
  await app.tap("Practise Red");
  const missedOn = await missOpeningMove(app);
  expect((await app.invoke("practice_today")).openingPositionsDue).toBe(0);
  await app.restart(nextDay);
  await openPlayersPage(app);
  await app.tap("Openings");
  await expect.poll(() => app.board()).toEqual(missedOn);
  await solveTask(app);
});

test("a timed match goes on through a kill and a spell in the background", async () => {
  await app.tap("New game", "Clock and start", "5+3", "Ballot", "Two-move", "Start game");
  await expect.poll(() => app.text(".near")).toMatch(/Game 1 of 2.*5:00/s);
  const opening = await app.moves();
  await makeAMove();
  const atFirst = await timeLeft("red");
  await expect.poll(() => timeLeft("red")).toBeLessThan(atFirst - 1500);

  await app.setHidden(true);
  await rest(300);
  const whenHidden = await timeLeft("red");
  await rest(2500);
  expect(await timeLeft("red")).toBe(whenHidden);
  await app.restart();
  await expect.poll(() => timeLeft("red")).toBeLessThan(whenHidden);

  await app.tap("More", "Resign", "Resign");
  await expect.poll(() => app.text("[aria-label=Result]")).toContain("leads the match 1–0");
  await app.restart();
  await app.tap("Return game");
  await expect.poll(() => app.text(".near")).toMatch(/White · Match 0–1.*5:00/s);
  expect((await app.moves()).slice(0, 2)).toEqual(opening);
  await makeAMove();
  await app.tap("More", "Resign", "Resign");
  await expect.poll(() => app.text("[aria-label=Result]")).toContain("wins the match 2–0");
  await app.locate("New match");
});

test("the computer opens a return game that is started while the coach still looks", async () => {
  await app.tap("New game", "Clock and start", "Ballot", "Two-move", "Start game");
  await expect.poll(() => app.text(".near")).toContain("Game 1 of 2");
  await makeAMove();
  app.holdBack("moment");
  await app.tap("More", "Resign", "Resign");
  await expect.poll(() => app.commands).toContain("moment");

  // The card's stop reaches Rust when the computer has begun to think.
  const letStopThrough = app.holdBack("stop_job");
  app.commands.length = 0;
  await app.tap("Return game");
  await expect.poll(() => app.commands).toContain("computer_move");
  await rest(100);
  letStopThrough();
  await expect.poll(() => app.moves()).toHaveLength(3);
});

test("a custom clock is checked, and a game is lost on time", async () => {
  await app.tap("New game", "Clock and start", "Custom");
  await app.page.getByLabel("Minutes").fill("a few");
  await app.tap("Start game");
  await expect.poll(() => app.text("[role=alert]")).toContain("a number of minutes");
  await app.page.getByLabel("Minutes").fill("0,05");
  await app.tap("Start game");
  await expect.poll(() => app.text(".near [role=timer]")).toBe("3.0");
  await makeAMove();
  await expect.poll(() => app.text("[aria-label=Result]")).toContain("Red ran out of time");
  expect(await app.text(".near [role=timer]")).toBe("0.0");
  const chosen = await app.invoke("search_games", { filter: {} });
  const pdn = await app.invoke("export_text", { chosen, progress: "__CHANNEL__:1" });
  expect(pdn).toContain("[%clk 0:00:03]");
});

test("a ballot played from Study is a match", async () => {
  await app.tap("Study", "More", "Three-move ballots");
  await app.page.getByRole("searchbox").fill("octo");
  await app.tap("86", "More", "Play from here");
  await expect.poll(() => app.text("dialog")).toContain("Ballot 86");
  await app.tap("Start game");
  await expect.poll(() => app.text(".near")).toContain("Game 1 of 2");
});

test("an ending past the tables says who the opponent is", async () => {
  await app.tap("Learn", "Second Position", "Choose a drill", "Drill 1");
  await app.locate("Build the six-piece tables");
  await app.tap("Back", "Fifth Position", "Choose a drill", "Drill 1");
  await expect.poll(() => app.text("main")).toContain("full strength");
  await app.drag(6, 10);
  await expect.poll(() => app.text("[data-feedback]")).toContain("no way to hold");
});

test("a problem opens with its answer hidden, and its notes follow", async () => {
  await importBook(app, PROBLEMS);
  await app.tap("The trap");
  await expect.poll(() => app.text("main")).toContain("Red to play and win.");
  expect(await app.text("main")).not.toContain("15-11");
  await solveTask(app);
  await expect.poll(() => app.text("main")).toContain("15-11: Both exits are guarded.");
  await app.tap("Next problem");
  await expect.poll(() => app.text("main")).toContain("but it is a draw");
  await app.restart();
  await app.tap("Learn", "Problem books");
  await expect.poll(() => app.text("main")).toContain("1 of 3 problems solved");
});

test("a game's moves are guessed, and the game goes its own way", async () => {
  await importBook(app, PROBLEMS);
  await app.tap("Select Ann v Bob");
  await app.tap("More", "Guess the move", "Play Red");
  await expect.poll(() => app.count(".grabbable")).toBeGreaterThan(0);
  await app.drag(10, 15);
  await expect.poll(() => app.text("[data-feedback]")).toContain("Red played 8-11");
  await expect
    .poll(() => app.board())
    .toMatchObject({ 10: "red-man", 11: "red-man", 25: "white-man" });
  await expect.poll(() => app.count(".grabbable")).toBeGreaterThan(0);
  await app.drag(4, 8);
  await expect.poll(() => app.text("[data-score]")).toMatch(/You scored \d of 6/);
});

test.skipIf(!existsSync(GOULD))(
  "ten of Gould's problems are solved with no answer in sight (skipped without the outside data)",
  async () => {
    await importBook(app, readFileSync(GOULD, "latin1"));
    // The import's report names the one that has an impossible set-up.
    await app.tap("Close", "Learn", "Problem books", "Problem 6");
    for (let solved = 0; solved < 10; solved++) {
      await expect.poll(() => app.text("main")).toMatch(/to play and (win|draw)/);
      expect(await app.text(".panel")).not.toMatch(/\d[-x]\d/);
      await solveTask(app);
      await app.tap("Next problem");
    }
    await app.tap("Back");
    await expect.poll(() => app.text("main")).toContain("10 of 261 problems solved");
    expect(app.commands).not.toContain("start_analysis");
  },
  400_000,
);
