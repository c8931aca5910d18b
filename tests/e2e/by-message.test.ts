// A whole game between two data folders, by messages alone.

import { afterAll, beforeAll, expect, test } from "vitest";
import { launchChromium, TouchScreen } from "../support/chromium";
import { until } from "../support/programs";

/** Red loses every piece. */
const GAME = `9-14 24-20 11-16 20x11 7x16 22-18 2-7 18x9x2 1-6 2x11x20 3-7 28-24
  12-16 20x11x2x9 5x14 24-19 14-18 23x14x7 8-11 26-22 11-16 19x12 4-8 12x3`.split(/\s+/);

/** What chat and mail programs do. */
const MANGLES = [
  (text) => text,
  (text) => `Hi!\n\n${text.replace(/.{1,30}/g, "> $&\r\n")}\nSent from my phone`,
  (text) => `“${text.replaceAll("-", "–").replaceAll("\n", " ")}”good luck`,
  (text) => text.toUpperCase(),
];

let browser;
const devices = [];
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(async () => {
  for (const device of devices) await device.close();
  await browser?.close();
});

/** A phone, whose share sheet and clipboard the test holds. */
async function phone() {
  const app = await TouchScreen.open(browser);
  devices.push(app);
  app.outbox = [];
  const { connect } = app;
  const standIn = () => {
    const share = (_, { text, png }) => ({ ok: app.outbox.push({ text, png }) && null });
    app.standIn("system", () => ({ ok: "android" }));
    app.standIn("clipboard_text", () => ({ ok: app.clipboard }));
    app.standIn("share_message", share);
    app.standIn("share_text", share);
  };
  app.connect = (...args) => {
    connect.apply(app, args);
    standIn();
  };
  standIn();
  await app.invoke("save_settings", { settings: { animation: "off", oneTapMoves: false } });
  await app.reload();
  return app.ready();
}

const sent = (app) => until("a message", () => app.outbox.shift());
const says = (app, words) => expect.poll(() => app.status()).toContain(words);

async function move(app, notation) {
  const [from, ...landings] = notation.split(/[-x]/).map(Number);
  await expect.poll(() => app.count(`[data-square="${from}"].grabbable`)).toBe(1);
  await app.tap(from, ...landings);
  await says(app, "Not sent yet");
}

async function refuses(app, text, words) {
  const before = await app.invoke("friend_games");
  await app.paste(text);
  await expect.poll(() => app.text("dialog [role=alert]")).toContain(words);
  await app.tap("Close");
  expect(await app.invoke("friend_games")).toEqual(before);
}

test("a whole game, through restarts and mangled, lost and repeated messages", async () => {
  const [ann, ben] = [await phone(), await phone()];
  await ann.drag(9, 13);
  await expect.poll(() => ann.moves()).toHaveLength(2);
  const againstComputer = await ann.moves();

  await ann.tap("New game", "A friend by message");
  await ann.write("input[name=friend]", "<b>Ben</b>");
  await ann.write("input[name=mine]", "Ann");
  await ann.tap("Red", "Start game");
  await says(ann, "Make the first move");
  await move(ann, "12-16");
  await ann.tap("Take back");
  await says(ann, "Make the first move");

  const post = [];
  for (const [ply, notation] of GAME.entries()) {
    const [mover, other] = ply % 2 === 0 ? [ann, ben] : [ben, ann];
    await move(mover, notation);
    await mover.tap("Send my move");
    let { text, png } = await sent(mover);
    expect(text).toContain(`played ${notation}.`);
    if (ply === 0) {
      expect(Buffer.from(png).toString("latin1", 1, 4)).toBe("PNG");
      expect(ben.commands).not.toContain("clipboard_text");
      ben.clipboard = text;
      await ben.tap("More", "Paste a friend's message");
    } else if (ply === 3) {
      // That one is lost, and the offer that follows it has the move too.
      await mover.tap("More", "Offer a draw", "Send my offer");
      ({ text } = await sent(mover));
      await other.paste(text);
      await says(other, "offers a draw");
    } else if (ply === 5 || ply === 10) {
      await other.restart();
      other.clipboard = text;
      await other.tap({ saying: "by message" }, "Paste a message");
    } else if (ply === 7) {
      await refuses(other, text.slice(0, -5), "cut short");
      await refuses(other, post[1], "old message");
      await other.sendEvent({ kind: "message", text: text.split("\n").at(-1) });
      await says(other, notation);
      await refuses(other, text, "already have");
    } else {
      await other.paste(MANGLES[ply % MANGLES.length](text));
    }
    post.push(text);
    await expect.poll(() => other.board()).toEqual(await mover.board());
  }

  await says(ann, "<b>Ben</b>");
  await says(ben, "You win");
  await ben.tap("Rematch");
  await move(ben, "11-15");
  await ben.tap("Send my move");
  await ann.paste((await sent(ben)).text);
  await expect.poll(() => ann.text("main header")).toContain("You play White");

  await ann.tap("Back");
  expect(await ann.moves()).toEqual(againstComputer);
  await ann.tap({ saying: "by message" }, { saying: "wins" }, "Review");
  await expect.poll(() => ann.text("main")).toContain("12x3");
  await ben.tap("Games");
  await expect.poll(() => ben.text("main")).toContain("You won");
  await ben.tap("Resume");
  await says(ben, "Their move");
  expect((await ann.invoke("progress")).friends).toMatchObject([{ results: { losses: 1 } }]);
  expect([...ann.errors, ...ben.errors]).toEqual([]);
}, 240_000);
