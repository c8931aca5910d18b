import { Key } from "selenium-webdriver";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { AppWindow } from "../support/window";

// WebKitGTK's driver exists on Linux only.
describe.skipIf(process.platform !== "linux")("Study and review in the real window", () => {
  let app;
  beforeAll(async () => {
    app = await AppWindow.open();
  });
  afterAll(() => app?.close());

  const words = (selector) =>
    expect.poll(async () => (await app.text(selector))?.replace(/\s+/g, " ").trim());
  const current = () => words(".tree [aria-current]");

  test("the engine draws three lines until it is switched off", async () => {
    await app.tap("Study");
    await expect.poll(() => app.count("[aria-label=Engine] li")).toBe(3);
    await expect.poll(() => app.count("polyline[marker-end]")).toBe(3);
    await app.tap("Engine");
    await expect.poll(() => app.count("polyline[marker-end]")).toBe(0);
  });

  test("a finished analysis leaves nothing behind in the page", async () => {
    // Only the channel for Rust's events stays. The tests in Chromium rely on this.
    await expect.poll(() => app.evaluate(() => window.__TAURI_INTERNALS__.callbacks.size)).toBe(1);
  });

  test("variations and comments are made, and saved to Games as plain text", async () => {
    await app.drag(11, 15);
    await current().toContain("11-15");
    await app.drag(23, 18);
    await words("header").toContain("Cross");
    await app.type(Key.ARROW_LEFT);
    await current().toContain("11-15");
    await app.drag(22, 18);
    await words(".variation").toContain("22-18");

    const comment = '<img src=x> it\'s "sharp"; DROP TABLE games';
    await app.tap("Edit");
    await app.fill("[name=comment]", comment);
    await app.tap("Promote variation");
    await words(".variation").toContain("23-18");
    await words(".tree").toContain(comment);
    expect(await app.count(".tree img")).toBe(0);

    await app.tap("More", "Save to Games");
    await app.fill("dialog input", "Club night");
    await app.tap("Save");
    await words("header").toContain("Club night");
    await app.tap("Start of the game", "Explorer");
    await words("[aria-label=Explorer] li").toMatch(/^11-15 Games: ?1 /);
  });

  test("a position is set up, judged by the tables, and played from", async () => {
    await app.tap("Set up", "Clear", 30);
    await words("[role=alert]").toContain("crowning row");
    await app.tap(30, "red king", 19, 23, "white man", 28);
    await expect
      .poll(() => app.evaluate(() => document.querySelector("[aria-label=FEN]").value))
      .toBe("B:W28:BK19,K23");
    await app.tap("Study it", "Engine");
    await words("[aria-label=Engine] li").toMatch(/^Red wins/);
    await app.tap("More", "Play from here", "Start game");
    await expect.poll(() => app.status()).toMatch(/^Your move/);
    expect(await app.board()).toEqual({ 19: "red-king", 23: "red-king", 28: "white-man" });
  });

  test("a lost game is reviewed, and its turning point retried", async () => {
    await app.setUp("B:W21,23,30,32:B1,3,12,14", { level: 5 });
    await app.drag(14, 17);
    await expect.poll(() => app.moves()).toEqual(["14-17", "21x14"]);
    await app.tap("More", "Resign", "Resign", "Review", "First turning point");
    await words("[aria-label=Coach]").toContain("14-17");
    // Only what is spoken gives the better move away.
    const spoken = await app.evaluate(() => document.querySelector("[role=log]").textContent);
    const [, from, to] = spoken.match(/.*\b(\d+)-(\d+)/).map(Number);

    await app.tap("Try again");
    await app.drag(14, 17);
    // The refutation is played out, and then the board is the player's again.
    await expect.poll(async () => (await app.board())[14]).toBe("white-man");
    await expect.poll(async () => (await app.board())[14]).toBe("red-man");
    await app.drag(from, to);
    await words("[aria-label=Coach]").toContain("Well found");
  });
});
