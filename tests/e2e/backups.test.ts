// Settings' backups, by touch. The system's dialogs are in backups-window.test.ts.

import { join } from "node:path";
import { expect, test } from "vitest";
import { backUpAnotherDevice, beginGame, holdings, topSheet } from "../support/backups";
import { withPhone } from "../support/touch-fixture";

let app;
withPhone((opened) => {
  app = opened;
});

const page = () => expect.poll(() => app.text("main"));
const sheet = () => expect.poll(() => topSheet(app));
const file = (name) => join(app.folder, `${name}.checkers-backup`);

async function beginAs(name) {
  const { open } = await app.invoke("players");
  await app.invoke("edit_player", { id: open.id, name, picture: "fox" });
  await beginGame((command, args) => app.invoke(command, args), "11-15");
  await app.reload();
  await expect.poll(() => app.moves()).toHaveLength(2);
}

async function openSettings() {
  await app.tap("Settings");
  await app.locate("Build");
}

async function restore(names) {
  app.chooseBackup(await backUpAnotherDevice(file("laptop"), names));
  await openSettings();
  await app.tap("Restore");
}

test("Everything is saved is said only for as long as it is true", async () => {
  await beginAs("Ann");
  app.chooseBackup(file("mine"));
  await openSettings();
  const changes = [
    () => app.tap("Walnut"),
    () => app.invoke("add_player", { name: "Ben", picture: "owl" }),
  ];
  for (const change of changes) {
    await app.tap("Back up");
    await page().toContain("Everything is saved in mine.checkers-backup");
    await change();
    await page().toContain("One file holds");
  }
});

test("a namesake is taken for the same person, unless the player says otherwise", async () => {
  await beginAs("Ann");
  await restore(["Ann"]);
  await sheet().toMatch(/Who is Ann in the backup.*will be added\s+Ann\s+1 game/s);
  await app.tap("Someone else");
  await sheet().toMatch(/will be added.*New player/s);
  await app.tap("Merge", "Done");
  expect((await holdings(app)).names).toEqual(["Ann", "Ann 2"]);
});

test("another name is asked about only on request", async () => {
  await beginAs("Ann");
  await restore(["Annie", "Ben"]);
  await sheet().toMatch(/Annie\s+New player.*Ben\s+New player/s);
  expect(await app.count("dialog input")).toBe(0);
  await app.tap("Is someone here under another name?", "Ann");
  await expect.poll(() => app.count("dialog [role=radiogroup]")).toBe(1);
  await app.tap("Merge", "Done");
  const { names, games } = await holdings(app);
  expect([names.length, games]).toEqual([2, 2]);
});

test("a second merge has nothing to add, and a closed preview changes nothing", async () => {
  await beginAs("Ann");
  await restore(["Ben"]);
  await app.tap("Cancel");
  expect((await holdings(app)).names).toEqual(["Ann"]);
  await app.tap("Restore", "Merge", "Done", "Restore");
  await sheet().toContain("Everything in this backup is here already");
  expect((await holdings(app)).names).toEqual(["Ann", "Ben"]);
});

test("a merge that is cancelled or fails returns to the preview, with its answers", async () => {
  await beginAs("Ann");
  await restore(["Ann"]);
  let finish;
  app.standIn("merge_backup", () => new Promise((done) => (finish = done)));
  app.standIn("cancel_backup", () => finish({ ok: null }) ?? { ok: null });
  await app.tap("Someone else", "Merge");
  await expect.poll(() => app.count("dialog progress")).toBe(1);
  await app.tap("Cancel", "Merge");
  await expect.poll(() => app.count("dialog progress")).toBe(1);
  finish({ error: { kind: "storage", message: "the disk is full" } });
  await sheet().toMatch(/Nothing was merged\s+The reason: the disk is full/);
  await app.tap("OK");
  await expect.poll(() => app.text("dialog .chosen")).toContain("Someone else");
});

test("a kept backup opens the same preview, and can take the place of everything", async () => {
  await beginAs("Ann");
  await restore(["Ben"]);
  await app.tap("Merge", "Done", "Show all", { saying: "Before a restore" });
  await app.tap("Replace everything instead");
  await sheet().toMatch(/What will go\s+Ben\s+Not in the backup\s+1 game/);
  await app.tap("Replace");
  await sheet().toContain("Replaced");
  expect((await holdings(app)).names).toEqual(["Ann"]);
  await app.tap("Undo restore", "Done");
  expect((await holdings(app)).names).toEqual(["Ann", "Ben"]);
});

test("one player is saved alone on a desktop, and shared on a phone", async () => {
  await beginAs("Ann");
  const player = await app.invoke("add_player", { name: "Ben", picture: "owl" });
  await app.reload();
  app.chooseBackup(file("ann"));
  await openSettings();
  await app.tap("Send", "Ann");
  await sheet().toContain("It is in ann.checkers-backup");
  await app.tap("Done", "Restore", "Replace everything instead");
  await sheet().toMatch(/What will go\s+Ben\s+Not in the backup/);

  const shared = [];
  app.standIn("system", () => ({ ok: "android" }));
  app.standIn("share_backup", (_, { scope }) => shared.push(scope) && { ok: null });
  await app.reload();
  await openSettings();
  await page().not.toContain("Backup folder");
  await app.tap("Send", "Ben");
  await expect.poll(() => shared).toEqual([{ player }]);
});

test("another computer's backup is told of once, and again when it is newer", async () => {
  const found = { name: "checkers-1a2b.checkers-backup", madeAt: 1_800_000_000 };
  app.standIn("found_backups", () => ({ ok: [found] }));
  const announce = () => app.sendEvent({ kind: "backup-found" });
  await announce();
  await app.tap("Dismiss");
  await announce();
  await expect.poll(() => app.commands.filter((it) => it === "found_backups")).toHaveLength(2);
  await app.invoke("players");
  expect(await app.count(".notice")).toBe(0);
  found.madeAt++;
  await announce();
  await app.locate("See what it adds");
});

test("a page that was never told of the trouble finds it out before asking about closing", async () => {
  app.standIn("save_again", () => ({ error: { kind: "storage", message: "the disk is full" } }));
  app.standIn("close_anyway", () => ({ ok: null }));
  await app.sendEvent({ kind: "closing-unsaved" });
  await sheet().toContain("could not be saved: the disk is full.");
  await app.tap("Close anyway");
  await expect.poll(() => app.commands).toContain("close_anyway");
});
