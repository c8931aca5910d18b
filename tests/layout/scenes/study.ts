import { expect } from "vitest";
import { LOST_GAME, OPENING, playOut } from "../../support/sample-games";

/** It has a tab only where there is no room for it beside the moves. */
async function showEngine(app) {
  await app.locate("Explorer");
  if ((await app.count("[role=switch]")) === 0) await app.tap("Engine");
}

export default {
  async study(app) {
    await app.setUp("B:W21-32:B1-12");
    await playOut(app, LOST_GAME);
    await app.tap("More", "Resign", "Resign");
    await app.tap("Close the result", "More", "Open in Study", "Previous move", "Previous move");
    await expect.poll(() => app.count("polyline")).toBeGreaterThan(0);
  },
  async "study-line"(app) {
    await showEngine(app);
    await expect.poll(() => app.count("[data-plies='9']")).toBeGreaterThan(0);
    await app.tap({ saying: "." });
    await app.locate("Add as variation");
  },
  async "explorer-narrow"(app) {
    await app.tap("Close the line", "Explorer", "Narrow");
    await app.write("[name=player]", "Red");
  },
  async explorer(app) {
    await app.tap("As Red", "Show moves");
    await expect.poll(() => app.count("[aria-label=Explorer] .results")).toBeGreaterThan(0);
  },
  async "study-tables"(app) {
    await app.invoke("open_study", { subject: { position: "B:WK30,K31,K32:BK1,K2,K3,K4" } });
    await app.reload();
    await app.tap("Study");
    await showEngine(app);
    await app.locate("Build the tables");
  },
  async "study-mend"(app) {
    const sheet = `[Event "County championship"] [Black "Ann Fitzwilliam"] [White "Søren Holm"]
      ${OPENING.replace("9-13", "9-15")} 1-0`;
    await app.invoke("open_study", { subject: { sheet } });
    await app.reload();
    await app.tap("Study");
    await app.locate("Play on");
    await app.locate("Save to Games");
  },
  async "study-save"(app) {
    await app.write("textarea", "9-13 17-14 10x17 21x14 1-0");
    await app.tap("Play on", "I played Red");
    await app.write("[name=date]", "01/07/1999");
    await app.tap("Save");
    await expect.poll(() => app.text("dialog [role=alert]")).toContain("1999");
  },
  async "study-draw"(app) {
    await app.write("[name=date]", "1999-07-01");
    await app.tap("Save");
    await app.locate("Set up");
    const isInRow = await app.evaluate(() =>
      [...document.querySelectorAll("button")].some(
        (button) => button.checkVisibility() && button.innerText.trim() === "Arrows",
      ),
    );
    await app.tap(...(isInRow ? ["Arrows"] : ["More", "Draw arrows and marks"]), 14);
    await app.type("6-9\n");
    await expect.poll(() => app.count(".own")).toBe(1);
  },
  async "study-replace"(app) {
    await app.tap("Done", "More", "New study");
    await app.locate("Discard");
  },
  async "study-correction"(app) {
    await app.tap("Close", "Edit", "Delete from here");
    await app.locate("Correct the game");
  },
  async "study-share"(app) {
    await app.tap("It is analysis", "More", "Share");
    await app.locate("Copy picture");
  },
  async "set-up"(app) {
    await app.tap("Close", "Set up");
  },
};
