// Study never costs work. A reload of the page stands for a restart, which Rust's own tests cover.

import { expect, test } from "vitest";
import { SIZES } from "../support/chromium";
import { withPhone } from "../support/touch-fixture";

let app;
withPhone((opened) => {
  app = opened;
});

const words = (selector) =>
  expect.poll(async () => (await app.text(selector))?.replace(/\s+/g, " ").trim());
const arrows = () => expect.poll(() => app.count(".own"));
const marked = () => expect.poll(() => app.squaresSaying("marked"));
const press = (key) => app.page.keyboard.press(key);

async function reopen() {
  await app.reload();
  await app.ready();
  await app.tap("Study");
}

async function withGames() {
  await app.tap("Games");
  await app.locate("Import games");
  await app.paste('[Event "One"] 11-15 23-19 * [Event "Two"] 9-13 * [Event "Three"] 11-15 22-18 *');
  await words("[data-count]").toBe("3 games");
}

test("the buttons and the menu's keys undo and redo, and the status follows", async () => {
  await app.tap("Study", 11, 15);
  await words(".status").toBe("White to move Not saved to Games");
  await app.tap("Undo");
  await words(".status").toBe("Red to move Nothing to save");
  await press("Control+Shift+Z");
  await words(".tree").toContain("11-15");
  await press("Control+Z");
  await words(".tree").not.toContain("11-15");
  await app.tap("Redo", "Save to Games", "Save");
  await words("[data-saved]").toBe("Saved in Games");
});

test("a finger, the keyboard and the right button draw, and move nothing", async () => {
  await app.tap("Study", "More", "Draw arrows and marks");
  await app.locate("Done");
  await app.drag(11, 15);
  await app.tap(22);
  await app.page.keyboard.type("9-14\n1\n99\n");
  await arrows().toBe(2);
  await marked().toEqual([1, 22]);
  await app.tap(22);
  await marked().toEqual([1]);
  await app.tap("Clear", "Done");
  await arrows().toBe(0);

  await app.page.setViewportSize(SIZES.laptop);
  await app.locate("Arrows");
  const { mouse } = app.page;
  const [from, to] = [await app.locate(10), await app.locate(19)];
  await mouse.click(to.x, to.y, { button: "right" });
  await mouse.move(from.x, from.y);
  await mouse.down({ button: "right" });
  await mouse.move(to.x, to.y);
  await mouse.up({ button: "right" });
  await arrows().toBe(1);
  await marked().toEqual([19]);
  await words("[data-turn]").toBe("Red to move");
});

test("a set-up survives the question, a restart and another game", async () => {
  await withGames();
  await app.tap("Study", 11, 15, "Set up", "Clear", 14, "white man", 30, "Study it", "Close");
  const setUp = () => expect.poll(() => app.board()).toEqual({ 14: "red-man", 30: "white-man" });
  await setUp();
  await reopen();
  await setUp();
  await app.tap("Games", "Two", "Discard");
  await words("header").toContain("Two");
  await app.tap("Set up");
  await setUp();
  await app.tap("Study it");
  await words("[data-saved]").toBe("Not saved to Games");
});

test("the place, Engine off and a half-typed comment are kept", async () => {
  await app.tap("Study", 11, 15, 23, 19, "Engine");
  await app.page.getByRole("switch").click();
  await app.tap("Previous move");
  await expect.poll(() => app.commands).toContain("keep_study_place");
  await app.tap("Edit");
  await app.page.locator("[name=comment]").pressSequentially("Half ty");
  await expect.poll(async () => (await app.invoke("current_study")).comment).toBe("Half ty");
  await reopen();
  await words(".tree").toContain("11-15 Half ty");
  await app.tap("Engine");
  await words("[role=switch]").toBe("Engine Off");
});

test("the explorer asks no question, and the games that it finds open at its position", async () => {
  await withGames();
  await app.tap("Study", "Explorer", "11-15");
  await words("[data-turn]").toBe("White to move");
  await app.tap("Find games", "One");
  await words("header").toMatch(/^One [12] of 2/);
  await words(".tree [aria-current]").toContain("11-15");
  await app.page.locator("header button:enabled").click();
  await words("header").toMatch(/^Three [12] of 2/);
  await words(".tree [aria-current]").toContain("11-15");
});

test("a saved study that is deleted for good in Games is unsaved work again", async () => {
  await app.tap("Study", 11, 15, "Save to Games", "Save");
  await words("[data-saved]").toBe("Saved in Games");
  await app.tap("Games");
  const chosen = await app.invoke("search_games", { filter: {} });
  await app.invoke("delete_games", { chosen });
  await app.invoke("erase_games", { chosen });
  await app.tap("Study");
  await words("[data-saved]").toBe("Not saved to Games");
  await words(".tree").toContain("11-15");
});

test("details that were changed in Games are there on returning to Study", async () => {
  await withGames();
  await app.tap("Two");
  await words("header").toContain("Two");
  await app.tap("Games");
  const [game] = await app.invoke("search_games", { filter: { words: "Two" } });
  const { details } = await app.invoke("game_details", { game });
  await app.invoke("edit_game_details", { game, details: { ...details, event: "Final" } });
  await app.tap("Study");
  await words("header").toContain("Final");
});
