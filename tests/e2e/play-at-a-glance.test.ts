// What Play says and offers around the board: Today, Settings, names, the handicap and the clock.

import { join } from "node:path";
import { expect, test } from "vitest";
import { backUpAnotherDevice } from "../support/backups";
import { withPhone } from "../support/touch-fixture";

const START = "B:W21-32:B1-12";

let app;
withPhone((opened) => {
  app = opened;
});

const title = () => expect.poll(() => app.text("h1"));
const status = () => expect.poll(async () => (await app.status()).replace(/[\u2068\u2069]/g, ""));
const rest = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
const whitesTime = async () => (await app.game()).clock.white.milliseconds;

test("a phone has five tabs, and reaches Today and Settings from Play", async () => {
  expect((await app.text("nav")).split(/\s+/).filter(Boolean)).toHaveLength(5);
  await app.tap("More", { saying: "Settings" });
  await title().toBe("Settings");
  await app.tap("Back", "Today: 2 things to do");
  await app.locate("Start today’s round");
  await app.tap({ saying: "Settings" });
  await title().toBe("Settings");

  app.standIn("steps_left_today", () => ({ ok: 0 }));
  app.commands.length = 0;
  await app.tap("Play");
  await expect.poll(() => app.commands).toContain("steps_left_today");
  await app.game();
  expect(await app.text("main")).not.toContain("Today");
});

test("a newcomer sees no rating at stake, and no points lost", async () => {
  expect(await app.text("main")).not.toMatch(/rated/i);
  await app.drag(11, 15);
  await expect.poll(() => app.moves()).toHaveLength(2);
  await app.tap("More", "Resign", "Resign");
  await expect.poll(() => app.text("[aria-label=Result]")).toContain("still settling");
  expect(await app.text("[aria-label=Result]")).not.toContain("−");
  await app.tap("Rematch");
  await expect.poll(() => app.text(".far")).toContain("Level 2 · Rated game");
});

test("two players are called by name, and the stronger gives the handicap", async () => {
  const guest = await app.invoke("add_player", { name: "Ben", picture: "owl" });
  await app.setUp(START, { twoPlayers: true, guest, playAs: "white" });
  await status().toBe("Ben to move");
  await app.drag(11, 15);
  await status().toBe("Player 1 to move");
  await app.tap("More", "Resign", "Resign", "Close the result");
  await status().toBe("Ben wins. Player 1 resigned.");
  await app.tap("New game", "2", "Start game");
  const redMen = async () => Object.values(await app.board()).filter((it) => it === "red-man");
  await expect.poll(redMen).toHaveLength(10);
});

test("the clock stops under any sheet, and runs on afterwards", async () => {
  await app.setUp(START, { twoPlayers: true, clock: { seconds: 300, increment: 0, moves: null } });
  await app.drag(11, 15);
  const expectStopped = async () => {
    // The page tells Rust of the time every two seconds.
    await rest(300);
    const before = await whitesTime();
    await rest(2300);
    expect(await whitesTime()).toBe(before);
    return before;
  };
  await app.tap("New game");
  await app.locate("Start game");
  await expectStopped();
  await app.tap("Close");

  app.chooseBackup(await backUpAnotherDevice(join(app.folder, "a.checkers-backup"), ["Ben"]));
  await app.tap("Settings", "Restore", "Someone else", "Merge");
  await app.locate("Undo restore");
  await app.evaluate(() => document.querySelector("nav button:nth-child(2)").click());
  await title().toBe("Play");
  const stoppedAt = await expectStopped();
  await app.tap("Done");
  await expect.poll(whitesTime).toBeLessThan(stoppedAt - 1000);
});
