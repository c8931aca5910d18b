import { expect } from "vitest";
import { OPENING, playOut } from "../../support/sample-games";

const LONG_NAMES = ["Wilhelmina Montgomery-Fairfax", "W".repeat(30)];

const shown = (app, selector) => expect.poll(() => app.count(selector)).toBe(1);

export default {
  async start(app) {
    await app.locate({ saying: "Today" });
  },
  async ladder(app) {
    await app.tap("New game");
    await app.locate("In a club");
  },
  async hint(app) {
    await app.tap("Close", "Hint");
    await shown(app, ".hinting");
  },
  async opponent(app) {
    await app.reload();
    await app.tap("Learner");
    await app.locate("Done");
  },
  async game(app) {
    await app.setUp("B:W21-32:B1-12");
    await playOut(app, OPENING);
    await app.tap(11);
  },
  async more(app) {
    await app.tap("More");
    await app.locate("Resign");
  },
  async "must-capture"(app) {
    await app.setUp("B:W14,15,K7,22,23,28,32:B1,10,K21,12", { level: 5 });
    await app.tap(12);
  },
  async warning(app) {
    await app.invoke("save_settings", { settings: { coachMode: true } });
    await app.setUp("W:WK32:BK1,K2");
    await playOut(app, "32-28 1-5 28-32 5-1 32-28 1-5 28-32 5-1");
    await app.invoke("check_last_move", { revision: (await app.game()).revision });
    await app.invoke("save_settings", { settings: { coachMode: false } });
    await app.reload();
    await app.locate("Take it back");
  },
  async loss(app) {
    await app.setUp("B:W21,23,30,32:B1,3,12,14", { level: 10 });
    await app.drag(14, 17);
    await expect.poll(() => app.moves()).toHaveLength(2);
    await app.tap("More", "Resign", "Resign");
    await app.locate("Lesson");
  },
  async win(app) {
    await app.setUp("B:W14,23:B9,2,3,K19", { level: 2 });
    await app.drag(9, 27);
    await shown(app, "button.moment");
    await app.locate("Try level 3");
  },
  async "new-game"(app) {
    await app.tap("Close the result", "New game", "Casual");
    await shown(app, ".mark.next");
  },
  async "special-start"(app) {
    await app.tap("Clock and start", "Handicap");
  },
  async "clock-and-ballot"(app) {
    await app.tap("30/hour", "Custom", "Ballot");
  },
  async "timed-match"(app) {
    await app.tap("30/hour", "Two-move", "Start game");
    await expect.poll(() => app.count(".grabbable")).toBeGreaterThan(0);
    await app.drag(...(await app.game()).legalMoves[0].path);
    await expect.poll(() => app.moves()).toHaveLength(4);
  },
  async "timed-hint"(app) {
    await app.tap("Hint");
    await shown(app, ".hinting");
    const clocksInSight = () =>
      [...document.querySelectorAll("[role=timer]")].filter((it) => it.checkVisibility()).length;
    expect(await app.evaluate(clocksInSight)).toBe(2);
  },
  async "match-result"(app) {
    await app.tap("More", "Resign", "Resign");
    await app.locate("Return game");
    await expect.poll(() => app.text(".moment")).not.toContain("is looking");
  },
  async "two-players"(app) {
    const { id } = (await app.invoke("players")).open;
    await app.invoke("edit_player", { id, name: LONG_NAMES[0], picture: "fox" });
    await app.invoke("add_player", { name: LONG_NAMES[1], picture: "owl" });
    await app.setUp("B:W21-32:B1-12", {});
    await app.tap("New game", "Two players", LONG_NAMES[1], "1 man");
  },
  async "named-game"(app) {
    await app.tap("None", "Start game");
    await expect.poll(() => app.text(".far")).toContain(LONG_NAMES[1]);
    await playOut(app, OPENING);
    await app.ready();
  },
  async "named-result"(app) {
    await app.tap("More", "Resign", "Resign");
    await app.locate("Rematch");
    await expect.poll(() => app.text(".moment")).not.toContain("is looking");
  },
};
