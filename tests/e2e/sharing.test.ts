// From a paper score sheet to a page for the club's notice board, in the real window.

import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { AppWindow } from "../support/window";

const SHEET = [
  '[Black "Ann <b>"] [White "Bo"] [Event "Club night"]',
  "1. 11-15 23-19 2. 8-11 22-17 3. 9-13 17-14 4. 10x17 21x14 5. 6-10 25-12",
  "6. 10x17 21x14 7. 5-9 14x5 8. 4-8 0-1",
].join(" ");

// WebKitGTK's driver exists on Linux only.
describe.skipIf(process.platform !== "linux")("a score sheet in the real window", () => {
  let app;
  beforeAll(async () => {
    app = await AppWindow.open();
  });
  afterAll(() => app?.close());

  async function saveAs(button, dialog, name) {
    const file = join(app.folder, name);
    await app.tap(button);
    await app.answerFileDialog(dialog, file);
    await expect.poll(() => app.text("dialog [role=status]")).toContain(`Saved as ${name}`);
    if (process.env.SCREENSHOTS) copyFileSync(file, join(process.env.SCREENSHOTS, name));
    return readFileSync(file);
  }

  test("is mended, reviewed as the player's own, and shared with the coach's notes", async () => {
    await app.tap("Games", "Import", "Or paste games");
    await app.fill("textarea", SHEET);
    await app.tap("Import pasted games");
    await expect.poll(() => app.text("[aria-label='Mend the score sheet']")).toContain("25-12");
    await app.evaluate(() => {
      const rest = document.querySelector("textarea");
      const slip = rest.value.indexOf("25-12");
      rest.focus();
      rest.setSelectionRange(slip, slip + "25-12".length);
    });
    await app.type("25-21");
    await app.tap("Play on");
    await expect.poll(() => app.text(".tree")).toContain("14x5");

    await app.tap("I played Red", "Save");
    await app.tap("Review", "Keep the notes");
    await expect.poll(() => app.text("[aria-label=Coach]")).toContain("The notes are in the game");
    expect((await app.invoke("mistake_overview")).due).toBeGreaterThan(0);
    await app.tap("Back to Study");
    await expect.poll(() => app.text(".tree")).toContain("5-9?");

    await app.tap("More", "Share");
    const png = await saveAs("Save picture", "Save the picture", "position.png");
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1008]);
    const page = await saveAs("Save the game as a page to print", "Save the page", "game.html");
    for (const part of ["Ann &lt;b&gt; v Bo", "5-9?", "Accuracy", "<figure>", "White won"])
      expect(page.toString()).toContain(part);
  });
});
