import { expect, test } from "vitest";
import { withPhone } from "../support/touch-fixture";

/** Red wins at once, with 9x18x27. */
const WON = "B:W14,23:B9";

let app;
withPhone((opened) => {
  app = opened;
});

const result = () => expect.poll(() => app.text("[aria-label=Result]"));
const rung = (level) => expect.poll(() => app.text(`[reversed] li:nth-last-child(${level})`));

test("a new player says how much they have played, and is asked only once", async () => {
  await app.tap("New game", "A lot");
  await rung(4).toMatch(/Steady\s+Level 4\s+Next/);
  await app.tap("Close");
  await expect.poll(() => app.text(".far")).toMatch(/Level 4$/);
  await app.tap("New game");
  await rung(4).toContain("Next");
  expect(await app.text("dialog")).not.toContain("Have you played before?");
});

test("a win is celebrated briefly, shows its best move, and leads up the ladder", async () => {
  await app.setUp(WON, { level: 2 });
  await app.drag(9, 27);
  await expect.poll(() => app.count(".celebration")).toBe(1);
  const celebration = await app.evaluate(() => {
    const element = document.querySelector(".celebration");
    const animations = element.getAnimations({ subtree: true });
    const ends = animations.map(({ effect }) => effect.getComputedTiming().endTime);
    return { lastsMs: Math.max(...ends), pointer: getComputedStyle(element).pointerEvents };
  });
  expect(celebration.lastsMs).toBeLessThan(2000);
  expect(celebration.pointer).toBe("none");
  await result().toMatch(/Not rated: set position\.\s+Your best move\s+A chain of jumps/);
  await app.tap("Your best move");
  await expect.poll(() => app.board()).toEqual({ 9: "red-man", 14: "white-man", 23: "white-man" });
  await app.tap("Try level 3");
  await expect.poll(() => app.text(".far")).toMatch(/Level 3$/);
  await app.tap("New game");
  await rung(2).toContain("Beaten with help");
  await rung(3).toContain("Next");
});

test("with reduced motion, a win is told and not animated", async () => {
  await app.page.emulateMedia({ reducedMotion: "reduce" });
  await app.setUp(WON, { level: 10 });
  await app.drag(9, 27);
  await app.locate("Rematch");
  expect(await app.count(".celebration")).toBe(0);
  expect(await app.text("[aria-label=Result]")).not.toContain("Try level");
});

test("the next opponent follows the finished game, and not the last one set up", async () => {
  await app.setUp("W:W24:B10,19", { level: 1, playAs: "white" });
  await app.invoke("play_move", { revision: (await app.game()).revision, notation: "24x15x6" });
  await app.invoke("undo");
  await app.invoke("new_game", { setup: { twoPlayers: true, level: 8 }, start: null });
  await app.invoke("resume_game", { game: -1 });
  await app.reload();
  await app.drag(24, 6);
  await app.tap("Try level 2");
  await expect.poll(async () => (await app.game()).computer).toEqual({ side: "red", level: 2 });
});

test("a loss offers its lesson, which comes back to the result", async () => {
  await app.setUp("B:W21,23,30,32:B1,3,12,14", { level: 5 });
  await app.drag(14, 17);
  await expect.poll(() => app.moves()).toHaveLength(2);
  await app.tap("More", "Resign", "Resign");
  await result().toContain("You left a man where Keen could jump it.");
  const title = await app.text(".moment strong");
  await app.tap(title);
  await expect.poll(() => app.squaresSaying("marked")).toEqual([17]);
  await app.tap("Lesson");
  await expect.poll(() => app.text("h1")).toBe(title);
  await app.tap("Back");
  await result().toContain("Keen wins");
});

test("a look in Study shows on Play as help", async () => {
  await app.tap("More", "Open in Study");
  await expect.poll(() => app.commands).toContain("start_analysis");
  await app.tap("Play");
  await expect.poll(() => app.text(".far")).toContain("Not rated: help used");
});

test("the opponent's name opens on why the game does not count", async () => {
  await app.tap("Learner");
  await expect.poll(() => app.text("dialog")).toContain("This game counts for your rating");
  await app.tap("Done", "Hint");
  await expect.poll(() => app.text(".far")).toContain("Not rated: help used");
  await app.tap("Learner");
  await expect.poll(() => app.text("dialog")).toMatch(/does not count.*You have had help/s);
});

test("two named players keep their seats and their score, and swap colours", async () => {
  await app.tap("New game", "Two players", "Add a player");
  await app.page.getByRole("textbox").fill("Ben");
  await app.page.keyboard.press("Enter");
  await app.locate("Ben");
  await app.tap("Start game");
  await expect.poll(() => app.text(".far")).toMatch(/Ben\s+White · 0 wins/);
  await app.drag(11, 15);
  await app.tap("More", "Resign", "Resign");
  await result().toMatch(/Player 1.? wins.*Player 1.? leads 1–0/s);
  await app.tap("Rematch");
  await expect.poll(() => app.text(".near")).toMatch(/Player 1\s+White · 1 win/);
  await app.tap("New game");
  await expect.poll(() => app.text("[aria-pressed=true]")).toMatch(/Ben\s+You won 1/);
});
