// What passes between the real window and the rest of the desktop: drops, dialogs and the clipboard.

import { writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { clipboardOf, holdFilesOver } from "../support/desktop";
import { AppWindow } from "../support/window";

// WebKitGTK's driver exists on Linux only.
describe.skipIf(process.platform !== "linux")("the app among other programs", () => {
  let app;
  beforeAll(async () => {
    app = await AppWindow.open();
  });
  afterAll(() => app?.close());

  const page = () => expect.poll(() => app.text("main"));
  const news = () => expect.poll(() => app.text("dialog [role=status]"));

  function gameOf(player) {
    const file = join(app.folder, `${player} à 100%.pdn`);
    writeFileSync(file, `[Black "${player}"] [White "Bo"] 11-15 23-18 *`);
    return file;
  }

  /** The picture's colour at each point, which is given in squares from the board's top left. */
  const coloursIn = (png, points) =>
    app.evaluate(
      async ([base64, points]) => {
        const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt());
        const image = await createImageBitmap(new Blob([bytes]));
        const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
        pen.drawImage(image, 0, 0);
        const pixel = (point) => point.map((squares) => ((squares + 0.2) * image.width) / 8.4);
        const colour = (point) => pen.getImageData(...pixel(point), 1, 1).data.slice(0, 3);
        return points.map((point) => `rgb(${colour(point).join(", ")})`);
      },
      [png.toString("base64"), points],
    );

  test("dropped files are imported, and one that is only dragged past is not", async () => {
    await (await holdFilesOver(app, gameOf("Ann"))).takeAway();
    await (await holdFilesOver(app, gameOf("Cy"), gameOf("Di"))).drop();
    await app.tap("Done");
    await page().toContain("Cy v Bo");
    await page().toContain("Di v Bo");
    expect(await app.text("main")).not.toContain("Ann v Bo");
  });

  test("a position is copied as FEN", async () => {
    await app.tap("Cy v Bo", "More", "Copy the position as FEN");
    const pasted = () => clipboardOf(app, "UTF8_STRING").then(String);
    await expect.poll(pasted).toMatch(/^B:W21,.*,32:B1,.*,12$/);
  });

  test("the picture, saved or copied, has the player's arrows and marks in their colour", async () => {
    await app.tap("Arrows", 17);
    await app.type("15-19", Key.ENTER);
    await expect.poll(() => app.count(".own")).toBe(1);
    const drawn = await app.evaluate(() => getComputedStyle(document.querySelector(".own")).color);
    const [onTheArrow, onTheMark] = [
      [3, 4],
      [6.04, 3.5],
    ];
    const file = join(app.folder, "position.png");
    await app.tap("Done", "More", "Share", "Save picture");
    await app.answerFileDialog("Save the picture", file);
    await news().toContain("Saved as position.png");
    await app.tap("Copy picture");
    await news().toContain("The picture is copied");
    for (const png of [await readFile(file), await clipboardOf(app, "image/png")])
      expect(await coloursIn(png, [onTheArrow, onTheMark])).toEqual([drawn, drawn]);
  });

  test("a cancelled dialog claims nothing, and can be opened again", async () => {
    await app.tap("Save the game as a page to print");
    await app.cancelFileDialog("Save the page");
    await app.locate("Save the game as a page to print");
    await news().toContain("With every note");
  });
});
