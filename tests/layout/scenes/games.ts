import { expect } from "vitest";
import { LOST_GAME, OPENING, playOut } from "../../support/sample-games";

const LONG_NAME = "The Scottish Open Championship, second division, at Bishopbriggs";

export default {
  async "games-import"(app) {
    await app.setUp("B:W21-32:B1-12");
    await playOut(app, LOST_GAME);
    await app.tap("More", "Resign", "Resign");
    await app.locate("Rematch");
    await app.tap("Games", "Import", "Or paste games");
    const game = (round) => `[Event "Club night"] [Black "Ann"] [Round "${round}"] ${OPENING} 1-0`;
    const games = Array.from({ length: 30 }, (_, round) => `${game(round)} 11-15 24-15 *`);
    const long = `[Event "${LONG_NAME}"] [Black "Bartholomew Featherstonehaugh"] 9-13 0-1`;
    const doubtful = '[Event "A doubtful result"] [FEN "B:W14:B10"] 10x17 0-1';
    await app.write("textarea", [long, doubtful, ...games].join(" "));
  },
  async "games-report"(app) {
    await app.tap("Import pasted games");
    await app.locate("Done");
  },
  async "games-reading"(app) {
    await app.tap("Done", "Import", "Or paste games");
    const cutting = [
      `${LONG_NAME}, as the Herald had it from its own correspondent`,
      "Bartholomew Featherstonehaugh (W) v Ann (B)",
      `${OPENING.replace("-", " ")} Drawn.`,
      "Some like 9-14 22-18 better, and many a club player will swear by 10-15 21-17.",
      "",
      "Game 2",
      "11-15 24-15",
    ];
    await app.write("textarea", cutting.join("\n"));
    await app.tap("Import pasted games");
    await app.locate("Mend text");
  },
  async "games-mending"(app) {
    await app.tap("Next game", "Mend text");
    await app.locate("Cancel");
  },
  async "games-filter"(app) {
    await app.tap("Cancel", "All games", "Filter", "Newest");
  },
  async "games-list"(app) {
    await app.tap("Show games");
    await app.locate("Remove filter: Newest first");
  },
  async "games-selected"(app) {
    await app.tap("Select Ann v White", "Delete", "Select all");
  },
  async "games-export"(app) {
    await app.tap("Export selected");
  },
  async "games-details"(app) {
    await app.tap("Close", "Select all", "Remove filter: Newest first", "Pasted games");
    await app.tap("Select Bartholomew Featherstonehaugh v White", "More", "Edit details");
    await app.locate("Neither");
    await app.write("[placeholder*=Jun]", "01/07/1999");
    await app.tap("Save");
    await expect.poll(() => app.count("dialog .problem")).toBe(1);
  },
  async "games-move"(app) {
    await app.tap("Cancel", "More", "Star", "Select all", "More", "Move to a collection");
    await app.tap("New collection");
    await app.write(".text-field", LONG_NAME);
    await app.tap("Create", "Select all", "More", "Move to a collection");
  },
  async "games-starred"(app) {
    await app.tap("Close", "Select all", LONG_NAME);
    await app.locate("Edit collection");
  },
  async "games-collection"(app) {
    await app.tap("Edit collection");
  },
  async "games-deleted"(app) {
    await app.tap("Delete", "Recently deleted");
    await expect.poll(() => app.text("[data-count]")).toContain("30 days");
  },
  async "games-bring-back"(app) {
    await app.tap("Select all");
    await app.locate("Bring back");
  },
};
