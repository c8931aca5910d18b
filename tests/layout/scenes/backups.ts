import { expect } from "vitest";
import { phrase } from "../../../ui/words/say";

const LONG_FILE = "checkers-Bartholomew-Featherstonehaugh-2027-01-02 (copy 2).checkers-backup";
const FOLDER = "/home/ann/Documents/Synced with the laptop/Games and puzzles/Checkers Master";
const [NOW, DAY] = [Math.floor(Date.now() / 1000), 24 * 60 * 60];

const person = (id, name, picture) => ({ id, name, isNamed: true, picture });
const BART = person("a", "Bartholomew Featherstonehaugh", "panda");
const MARYAM = person("b", "مريم", "rabbit");
const FULL = phrase("errors-disk-full");
const UNNAMED = {
  ...person("c", phrase("record-player-number", { number: 2 }), "owl"),
  isNamed: false,
};
const HERE = [person("d", "Wilhelmina Wolfeschlegelstein", "deer"), person("e", "Ann", "fox")];

const gains = (profile, more) => ({
  profile,
  isNew: false,
  isRemoved: false,
  games: 0,
  gamesPlayedOn: 0,
  attempts: 0,
  reviews: 0,
  ...more,
});

/** Years of play on another device, which would take too long to make. */
const CHANGES = {
  isEmpty: false,
  players: [
    gains(BART, { isNew: true, games: 3007, attempts: 12_480, reviews: 212 }),
    gains(HERE[1], { games: 12, gamesPlayedOn: 1, attempts: 30 }),
    gains(MARYAM, { isNew: true, isRemoved: true }),
  ],
  libraryGames: 22_621,
  annotatedGames: 14,
  deletedGames: 3,
  erasedPlayers: [person("f", "Tobiah", "bear")],
};

const PREVIEW = {
  name: LONG_FILE,
  adds: CHANGES,
  replaces: CHANGES,
  questions: [
    { player: UNNAMED, candidates: HERE, sameAs: null, isInDoubt: true },
    { player: BART, candidates: HERE, sameAs: null, isInDoubt: false },
  ],
};

const KEPT = Array.from({ length: 28 }, (_, index) => ({
  number: 28 - index,
  madeAt: NOW - index ** 2 * DAY,
  reason: ["automatic", "before-restore", "asked"][index % 3],
  bytes: 7_400_000 / (index + 1),
}));

const answer = (app, command, ok) => app.standIn(command, () => ({ ok }));

async function showCard(app) {
  await app.locate("Build");
  await app.locate("Back up");
  await app.evaluate(() => document.querySelector("[aria-label=Backups]").scrollIntoView());
}

export default {
  async "backups-new"(app) {
    await app.tap("Settings");
    await showCard(app);
  },
  async "backups-lived-in"(app) {
    for (const { name, picture } of [BART, MARYAM])
      await app.invoke("add_player", { name, picture });
    const view = { savedAs: LONG_FILE, restoredAt: NOW - DAY, kept: KEPT, sharedFolder: FOLDER };
    answer(app, "backups", view);
    answer(app, "found_backups", [{ name: "checkers-1a2b3c4d.checkers-backup", madeAt: NOW }]);
    await app.reload();
    await app.tap("Settings");
    await app.locate({ saying: "Merge the backup" });
    await showCard(app);
  },
  async "backups-send"(app) {
    await app.tap("Send");
    await app.locate(BART.name);
  },
  async "backups-sent"(app) {
    answer(app, "back_up", LONG_FILE);
    await app.tap(BART.name);
    await app.locate("Done");
  },
  async "backups-undo"(app) {
    await app.tap("Done", "Undo restore");
    await app.locate("Cancel");
  },
  async "backups-kept"(app) {
    await app.tap("Cancel", "Show all");
    await app.locate({ saying: "Today at" });
  },
  async "backups-question"(app) {
    answer(app, "look_at_backup", PREVIEW);
    answer(app, "preview_backup", PREVIEW);
    await app.tap("Close", "Restore");
    await app.locate("Cancel");
  },
  async "backups-preview"(app) {
    await app.tap("Ann");
    await app.locate("Replace everything instead");
  },
  async "backups-replace"(app) {
    await app.tap("Replace everything instead");
    await app.locate("Replace");
  },
  async "backups-merging"(app) {
    app.standIn("merge_backup", async (report) => {
      await report({ share: 0.4 });
      return new Promise((done) => (app.finishMerging = done));
    });
    await app.tap("Back", "Merge");
    await expect.poll(() => app.count("dialog progress")).toBe(1);
  },
  async "backups-merged"(app) {
    app.finishMerging({ ok: CHANGES });
    await app.locate("Done");
  },
  async "backups-failed"(app) {
    const error = {
      kind: "storage",
      message: phrase("errors-unwritable", { path: FOLDER, cause: FULL }),
    };
    app.standIn("undo_restore", () => ({ error }));
    await app.tap("Undo restore");
    await app.locate("OK");
  },
  async "backups-found"(app) {
    await app.tap("OK", "Done");
    await app.sendEvent({ kind: "backup-found" });
    await app.locate("See what it adds");
  },
  async "backups-unsaved"(app) {
    app.standIn("save_again", () => ({ error: { kind: "storage", message: FULL } }));
    await app.tap("Dismiss");
    await app.sendEvent({ kind: "unsaved", cause: FULL, isUnread: false });
    await app.locate("Save a backup elsewhere");
  },
  async "backups-closing"(app) {
    await app.sendEvent({ kind: "closing-unsaved" });
    await app.tap("Try again");
    await expect.poll(() => app.text("dialog")).toContain("still cannot");
  },
  async "backups-rescued"(app) {
    await app.tap("Save a backup elsewhere");
    await app.locate("Close the app");
  },
};
