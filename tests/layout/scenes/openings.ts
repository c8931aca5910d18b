import { expect } from "vitest";
import { missOpeningMove, openWhiteDoctor } from "../../support/openings";
import { solveTask } from "../../support/tasks";

export default {
  async openings(app) {
    await app.tap("Learn", "Openings");
    await app.locate("Hardest first");
  },
  async opening(app) {
    await openWhiteDoctor(app);
  },
  async "opening-lines"(app) {
    await app.tap("Main line");
    await expect.poll(() => app.text("dialog")).toContain("loses for");
  },
  async "opening-trap"(app) {
    await app.tap({ saying: "loses for" });
  },
  async "opening-wrong"(app) {
    await app.tap("Practise Red");
    await missOpeningMove(app);
  },
  async "opening-finished"(app) {
    await app.tap("Take it back");
    await solveTask(app);
    await app.locate("Play it out");
  },
  async "opening-begun"(app) {
    await app.invoke("open_study", { subject: { sheet: "10-14 22-18 12-16 24-20 0-1" } });
    const { details } = await app.invoke("current_study");
    await app.invoke("save_study", { details: { ...details, mySide: "white" }, replace: false });
    await app.tap("Back");
    await expect.poll(() => app.text("main")).toContain("Your games as White");
  },
  async "openings-mine"(app) {
    await app.tap("Back");
    await app.write("[type=search]", "");
    await app.tap("Mine");
  },
  async "own-line"(app) {
    await app.invoke("open_study", { subject: "blank" });
    await app.tap("Study", "Explorer", "11-15", "More", "Add to my openings", "I play White");
    await expect.poll(() => app.text("dialog [role=alert]")).toContain("no move to learn");
  },
};
