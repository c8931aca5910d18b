// A text that needed a guess is shown before it is kept, in Games and in Study.

import { expect, test } from "vitest";
import { withPhone } from "../support/touch-fixture";

const CUTTING = "From the Herald\nBob (W) v Ann (B)\n11-15 23-19 8-11 22 71 4-8 Drawn.";
const MENDED = CUTTING.replace("22 71", "22 17");

let app;
withPhone((opened) => (app = opened));

const sheet = () => expect.poll(() => app.text("dialog"));

async function pasteInGames(text) {
  await app.tap("Games");
  await app.locate("Import games");
  await app.paste(text);
}

test("a guessed game is checked, mended and only then imported", async () => {
  await pasteInGames(CUTTING);
  await sheet().toContain('Line 3: "22 71" is not a move');
  await app.tap("Close");
  expect(await app.count("[data-count]")).toBe(0);

  await app.paste(CUTTING);
  await app.tap("Mend text");
  await app.page.getByLabel("The text").fill(MENDED);
  await sheet().toMatch(/22 17 has no dash.*Final position.*Ann.*Bob.*Drawn.*From the Herald/s);
  // What is typed just before the tap counts too.
  await app.page.getByLabel("The text").fill(MENDED.replace("Ann", "Cy"));
  await app.tap("Import 1 game");
  await expect.poll(() => app.text("[aria-label='List of games']")).toContain("Cy v Bob");
  expect(await app.count("dialog")).toBe(0);
});

test("each of several games is shown, and one bad move can be mended on the board", async () => {
  await pasteInGames("Kelso: 10-15 21-17\nDundee: 12-16 24-20");
  await sheet().toMatch(/Game 1 of 2.*Kelso/s);
  await app.tap("Next game");
  await sheet().toMatch(/Game 2 of 2.*Dundee/s);
  await app.tap("Import 2 games", "Done");

  await app.paste(CUTTING);
  await app.tap("Mend on the board");
  await expect.poll(() => app.text("[aria-label='Mend the score sheet']")).toContain("22 71");
});

test("a game pasted into Study opens once its reading is agreed", async () => {
  await app.tap("Study");
  await app.locate("Set up");
  await app.paste(MENDED);
  await sheet().toContain("22 17 has no dash");
  await app.tap("Open on the board");
  await expect.poll(() => app.text(".tree")).toContain("22-17");
});
