// Back, on screen and Android's, returns to exactly where the player was.

import { expect, test } from "vitest";
import { solveTask } from "../support/tasks";
import { withPhone } from "../support/touch-fixture";

let app;
withPhone(
  (opened) => {
    app = opened;
  },
  { userAgent: "Mozilla/5.0 (Linux; Android 15)" },
);

const PAGE = "[data-scroll=page]";
const LIST = "[aria-label='List of games'] .scroller";

const title = () => expect.poll(() => app.text("h1"));
const scrollTop = (selector) =>
  app.evaluate((selector) => document.querySelector(selector)?.scrollTop, selector);
const calls = (command) => app.commands.filter((each) => each === command).length;

/** Scrolls down to a control and taps it. Returns how far the page was scrolled. */
async function tapFarDown(name) {
  await app.locate(name);
  const scrolled = await scrollTop(PAGE);
  expect(scrolled).toBeGreaterThan(50);
  await app.tap(name);
  return scrolled;
}

test("to the course, the puzzles and Settings, as far down as they were", async () => {
  const { themes } = await app.invoke("puzzle_overview");
  for (const [place, link] of [
    ["Learn", "One king holds two"],
    ["Puzzles", themes.at(-1).title],
    ["Settings", "About"],
  ]) {
    await app.tap(place);
    if (place === "Settings") await app.locate("Build");
    for (const goBack of [() => app.tap("Back"), () => app.pressBack()]) {
      const scrolled = await tapFarDown(link);
      await title().toBe(link);
      expect((await app.text("nav [aria-current]")).trim()).toBe(place);
      await goBack();
      await title().toBe(place);
      await expect.poll(() => scrollTop(PAGE)).toBe(scrolled);
    }
  }
});

test("to each search in Games, and to Study's tab and move between them", async () => {
  await app.tap("Games");
  await app.locate("Import games");
  await app.paste(
    Array.from({ length: 300 }, (_, n) => `[Event "No. ${n}"] ${n < 3 ? "9-13" : "11-15"} *`).join(
      "\n",
    ),
  );
  await expect.poll(() => app.text("[data-count]")).toBe("300 games");
  await app.page.fill("[type=search]", "No.");
  await expect.poll(() => calls("search_games")).toBe(3);
  await app.page.locator(LIST).evaluate((list) => list.scrollTo(0, 6800));
  await app.locate("No. 103");
  const scrolled = await scrollTop(LIST);

  await app.tap("No. 103");
  await app.page.getByText("11-15").waitFor();
  await app.page.keyboard.press("Home");
  await app.tap(9, 13, "Explorer", "Find games");
  await expect.poll(() => app.text("[data-count]")).toBe("3 games");

  await app.pressBack();
  await expect.poll(() => app.text("[aria-pressed=true]")).toBe("Explorer");
  expect((await app.board())[13]).toBe("red-man");
  expect([calls("open_study"), await app.count("dialog")]).toEqual([1, 0]);
  await app.pressBack();
  await expect.poll(() => app.text("[data-count]")).toBe("300 games");
  expect(await app.page.inputValue("[type=search]")).toBe("No.");
  await expect.poll(() => scrollTop(LIST)).toBe(scrolled);
  await app.pressBack();
  await title().toBe("Play");
  await expect.poll(() => app.backListeners.size).toBe(0);
});

test("to a lesson's step, and to its exercise", async () => {
  await app.tap("Learn", "Begin", "Show me", "Next", "Settings");
  await title().toBe("Settings");
  await app.pressBack();
  await expect.poll(() => app.text("header")).toContain("Watch: 2 of");

  await app.tap("Previous", "Previous", "Skip to exercises");
  await solveTask(app);
  await app.tap("Next exercise", "Settings");
  await title().toBe("Settings");
  await app.page.keyboard.press("Alt+ArrowLeft");
  await expect.poll(() => app.text("header")).toContain("2 of");
  await solveTask(app);
});

test("to a solved puzzle from Study", async () => {
  await app.tap("Puzzles", "Solve puzzles");
  await solveTask(app);
  const words = await app.text("[data-scroll=words]");
  await app.tap("Open in Study");
  await title().toBe("Study");
  await app.pressBack();
  await expect.poll(() => app.text("[data-scroll=words]")).toBe(words);
  expect(calls("start_task")).toBe(1);
});

test("to a review's move from its lesson, and then to the place that asked for it", async () => {
  await app.setUp("B:W21,23,30,32:B1,3,12,14");
  await app.tap(14, 17, 21, 14, "More", "Open in Study", "Review", "First turning point");
  await app.tap("Next step");
  await expect.poll(async () => (await app.board())[17]).toBe("red-man");
  await app.tap("Next step");
  await expect.poll(async () => (await app.board())[14]).toBe("white-man");
  expect(await app.text("nav [aria-current]")).toBe("Study");
  const [note, board] = [await app.text("[aria-label=Coach]"), await app.board()];

  await app.tap(await app.evaluate(() => document.querySelector("[aria-label^=Lesson]").ariaLabel));
  await app.locate("Show me");
  await app.tap("Back");
  await expect.poll(() => app.text("[aria-label=Coach]")).toBe(note);
  expect(await app.board()).toEqual(board);
  await app.tap("Back to Study");
  await title().toBe("Study");
});

test("to a position that is half set up", async () => {
  await app.tap("Study", "Set up", "Clear", 14, "Settings");
  await title().toBe("Settings");
  await app.pressBack();
  await expect.poll(() => app.board()).toEqual({ 14: "red-man" });
  await app.pressBack();
  await app.locate("Set up");
});
