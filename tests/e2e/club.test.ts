// A club's evening, through the screens.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { topSheet } from "../support/backups";
import { SIZES, TouchScreen } from "../support/chromium";
import { addPlayers, openClub, openPlayersPage, untilSwitchedTo } from "../support/players";
import { withPhone } from "../support/touch-fixture";

/** The strongest first. */
const NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"];

let app;
withPhone((opened) => {
  app = opened;
});

const page = (device = app) => expect.poll(() => device.text("main"));
const sheet = () => expect.poll(() => topSheet(app));
const won = (name) => `\u2068${name}\u2069 won`;

/** What a button that asks where to save has saved. */
async function saved(name, ...taps) {
  const file = join(app.folder, name);
  app.chooseBackup(file);
  await app.tap(...taps);
  await expect.poll(() => app.text("body")).toContain(`Saved as ${name}`);
  return readFileSync(file, "utf8");
}

async function merge(from, into) {
  const chosenFile = join(from.folder, "club.checkers-backup");
  await from.bridge.call("back_up", { scope: "everything", chosenFile });
  into.chooseBackup(chosenFile);
  await into.tap("Settings", "Restore");
  await expect.poll(() => topSheet(into)).toContain("News of 1 round robin");
  await into.tap("Merge", "Done");
}

async function openRoundRobin(device) {
  await openClub(device);
  await device.tap("Spring Cup");
}

async function turnTo(device, round) {
  for (;;) {
    await page(device).toMatch(/Round \d of 7/);
    const shown = Number((await device.text("main")).match(/Round (\d) of 7/)[1]);
    if (shown === round) return;
    await device.tap(shown < round ? "Next round" : "Previous round");
  }
}

const pairingsShown = (device) =>
  device.evaluate(() =>
    [...document.querySelectorAll("main li button")].map((it) => it.ariaLabel.split(" v ")),
  );

/** The weaker player resigns at their first turn after a move. */
async function playInTheApp(device, red, white, winner) {
  const openPlayer = async () => (await device.invoke("players")).open.name;
  const before = await openPlayer();
  await device.tap("Play on this device");
  await expect.poll(() => device.status()).toBe(`\u2068${red}\u2069 to move`);
  // A switch to one of the two draws the screen afresh, which would drop a piece in hand.
  const now = await openPlayer();
  if (now !== before) await untilSwitchedTo(device, now);
  await expect.poll(() => device.count(".grabbable")).toBeGreaterThan(0);
  await device.drag(11, 15);
  await expect.poll(() => device.status()).toBe(`\u2068${white}\u2069 to move`);
  if (winner === white) {
    await device.drag(24, 20);
    await expect.poll(() => device.moves()).toHaveLength(2);
  }
  await device.tap("More", "Resign", "Resign");
  await expect.poll(() => device.text("[aria-label=Result]")).toContain(`${winner}\u2069 wins`);
  await device.tap("Round robin");
}

test("seven players finish a round robin on two devices", { timeout: 300_000 }, async () => {
  const tablet = await TouchScreen.open(app.page.context().browser(), { viewport: SIZES.laptop });
  onTestFinished(() => tablet.disconnect());
  await addPlayers(app, NAMES.slice(0, 4));
  await addPlayers(tablet, NAMES.slice(4));
  const chosenFile = join(app.folder, "tablet.checkers-backup");
  await tablet.bridge.call("back_up", { scope: "everything", chosenFile });
  app.chooseBackup(chosenFile);
  await app.tap("Settings", "Restore", "Merge", "Done");

  await openClub(app);
  await app.tap("New round robin", "Choose all");
  await app.write(".text-field", "Spring Cup");
  await sheet().toContain("21 games in 7 rounds, with one bye each.");
  await app.tap("Begin with 7 players");
  await page().toContain("Round 1 of 7");
  await merge(app, tablet);

  const [reds, byes] = [[], []];
  const playRounds = async (device, rounds) => {
    await openRoundRobin(device);
    for (const round of rounds) {
      await turnTo(device, round);
      byes.push((await device.text("main")).match(/(\w+)\u2069 has a bye/)[1]);
      const pairings = await pairingsShown(device);
      // The order is drawn by lot, and Flo and Gus are to draw their game.
      const inTheApp = pairings.findIndex((names) => !names.includes("Flo"));
      for (const [board, [red, white]] of pairings.entries()) {
        const [winner] = [red, white].sort();
        reds.push(red);
        await turnTo(device, round);
        await device.tap(`${red} v ${white}`);
        if (board === inTheApp && round <= 4) await playInTheApp(device, red, white, winner);
        else await device.tap(winner === "Flo" ? "Draw" : won(winner));
        await expect.poll(() => device.count("dialog")).toBe(0);
      }
    }
  };
  await Promise.all([playRounds(app, [1, 3, 5, 7]), playRounds(tablet, [2, 4, 6])]);
  expect(byes.sort()).toEqual(NAMES);
  expect(reds.sort()).toEqual(NAMES.flatMap((name) => [name, name, name]));

  await tablet.restart();
  await merge(tablet, app);
  await merge(app, tablet);
  const standings = async (device) => {
    await openRoundRobin(device);
    await page(device).toContain("Final standings");
    return (await device.text("tbody")).split(/\s+/).filter(Boolean).join(" ");
  };
  const [here, there] = await Promise.all([app, tablet].map(standings));
  expect(there).toBe(here);
  expect(here).toContain("1 Ann 6 0 0 12 2 Ben 5 0 1 10 3 Cy 4 0 2 8 4 Di 3 0 3 6 5 Ed 2 0 4 4");
  expect(here).toMatch(/6 (Flo|Gus) 0 1 5 1 6 (Flo|Gus) 0 1 5 1$/);
  expect(await saved("standings.html", "Print")).toMatch(/Spring Cup.*Final standings.*Round 7/s);
  const { players } = await app.invoke("club");
  expect(players.reduce((sum, { games }) => sum + games, 0)).toBe(2 * 4);
  expect(tablet.errors).toEqual([]);
});

test("the club is out of sight with one player, and then prints and exports", async () => {
  await openPlayersPage(app);
  expect(await app.text("main")).not.toContain("Your club");
  await app.tap("Settings");
  await app.locate("About");
  expect(await app.text("main")).not.toContain("PIN");

  await addPlayers(app, ["Ann", "=1+1"]);
  await openClub(app);
  expect(await saved("players.csv", "Export CSV")).toContain(`\r\n"'=1+1",0,,,0,,""\r\n`);
  expect(await saved("players.html", "Print")).toContain("<bdi>Ann</bdi>");
  const order = ["Make sheets", "The fork", "Hard", "2", "Save as a page to print"];
  const sheets = await saved("puzzles.html", ...order);
  expect(sheets.match(/<figure>/g)).toHaveLength(12);
  expect(sheets).toMatch(/Answers.*The fork · Hard/s);
});

test("the PIN is asked for before a removal, and can be cleared when forgotten", async () => {
  const type = async (text, button) => {
    await app.locate(button);
    await app.write(".text-field", text);
    await app.tap(button);
  };
  const names = () =>
    expect.poll(async () => (await app.invoke("players")).all.map((it) => it.name));
  await addPlayers(app, ["Ann", "Ben", "Cy"]);
  await openClub(app);
  await app.tap("Set a PIN");
  await sheet().toContain("It stops accidents");
  await type("2468", "Set the PIN");
  await app.locate("Turn off");

  await app.tap("Back", "Edit", "Remove", "Remove");
  await type("1111", "Continue");
  await sheet().toContain("is not the PIN");
  await names().toHaveLength(3);
  await type("2468", "Continue");
  await names().toEqual(["Ben", "Cy"]);

  await expect.poll(() => app.text("h1")).toBe("Ben");
  await app.tap("Removed players", "Delete Ann", "Delete for good");
  await app.tap("Forgotten it?");
  await type("forgotten", "Clear the PIN");
  await expect.poll(() => app.invoke("has_pin")).toBe(false);
  expect((await app.invoke("players")).removed).toHaveLength(1);
  await app.tap("Delete Ann", "Delete for good");
  await expect.poll(async () => (await app.invoke("players")).removed).toEqual([]);
});

test("the PIN is asked for before everything is replaced", async () => {
  await addPlayers(app, ["Ann", "Ben"]);
  app.chooseBackup(join(app.folder, "two.checkers-backup"));
  await app.invoke("back_up", { scope: "everything" });
  await app.invoke("add_player", { name: "Cy", picture: "owl" });
  await app.invoke("change_pin", { pin: "2468" });
  await app.tap(
    "Settings",
    "Restore",
    "Replace everything instead",
    "Replace",
    "Cancel",
    "Replace",
  );
  await app.locate("Continue");
  expect((await app.invoke("players")).all).toHaveLength(3);
  await app.type("2468\n");
  await sheet().toContain("Replaced");
  expect([(await app.invoke("players")).all.length, await app.invoke("has_pin")]).toEqual([
    2,
    true,
  ]);
});
