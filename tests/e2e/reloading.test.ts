// The player's data can be late, or be replaced, under a page that stays.

import { expect, test } from "vitest";
import { withPhone } from "../support/touch-fixture";

let app;
withPhone((opened) => {
  app = opened;
});

test("a change of one setting sends that setting alone", async () => {
  const sent = [];
  app.standIn("save_settings", (_, args) => {
    sent.push(args);
    return { ok: null };
  });
  await app.tap("Settings", "Walnut");
  await expect.poll(() => sent).toEqual([{ settings: { board: "walnut" } }]);
});

test("unread data has a notice until it can be read", async () => {
  const answers = [{ error: { kind: "storage", message: "it is locked" } }, { ok: null }];
  app.standIn("save_again", () => answers.shift());
  await app.sendEvent({ kind: "unsaved", cause: "it is locked", isUnread: true });
  await expect.poll(() => app.text(".notice")).toContain("could not be read: it is locked.");
  await expect.poll(() => app.text(".notice")).toBe(null);
  expect(answers).toEqual([]);
});

test("settings, the game and the open screen are read afresh, in the same page", async () => {
  await app.tap("Study");
  await app.locate("Set up");
  await app.evaluate(() => (window.isSamePage = true));
  await app.invoke("save_settings", { settings: { board: "walnut" } });
  await app.invoke("open_study", { subject: { position: "B:W30:B3" } });
  const start = { kind: "position", fen: "B:W29:B4" };
  await app.invoke("new_game", { setup: { twoPlayers: true }, start });

  await app.sendEvent({ kind: "reloaded" });
  await expect.poll(() => app.board()).toEqual({ 3: "red-man", 30: "white-man" });
  expect(await app.count("html[data-board=walnut]")).toBe(1);
  await app.tap("Play");
  await expect.poll(() => app.board()).toEqual({ 4: "red-man", 29: "white-man" });
  expect(await app.evaluate(() => window.isSamePage)).toBe(true);
});

test("Games forgets its search, its selection and its Undo", async () => {
  await app.tap("Games");
  await app.locate("Import games");
  await app.paste('[Event "One"] 11-15 * [Event "Two"] 9-13 *');
  await app.tap("Select One", "Delete");
  await app.locate("Undo");
  await app.page.fill("[type=search]", "Two");
  await app.tap("Select Two");

  await app.sendEvent({ kind: "reloaded" });
  await expect.poll(() => app.text("[data-count]")).toBe("1 game");
  expect(await app.page.inputValue("[type=search]")).toBe("");
  expect(await app.text("[data-receipt]")).toBe(null);
});
