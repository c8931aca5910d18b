import { expect } from "vitest";
import { ANNS_GAMES, LOST_GAME, playOut } from "../../support/sample-games";

/** As long as the audit lets any of the coach's captions be, in any language. */
const LONGEST =
  "Featherstonehaugh takes three pieces, and the man becomes a king. Now every move costs " +
  "you a piece. In all you have lost three pieces for two. With best play from here on, it is a draw for both sides.";

/** A story ends in a move's headline, which may be as long as this. */
const LONGEST_STORY =
  "The game was decided on move 18. You moved a man that guarded your back row, and now " +
  "Featherstonehaugh can give up one piece to take three.";

async function say(app, text) {
  await app.evaluate((text) => {
    document.querySelector("[aria-label=Coach] p").firstChild.data = text;
  }, text);
  expect(await app.text("[aria-label=Coach] p")).toBe(text);
}

export default {
  async review(app) {
    await app.setUp("B:W21-32:B1-12");
    await playOut(app, LOST_GAME);
    await app.tap("More", "Resign", "Resign", "Review");
    await app.locate("Keep the notes");
    await say(app, LONGEST_STORY);
  },
  async "review-step"(app) {
    await app.tap("First turning point");
    await app.locate("Next step");
  },
  async "review-longest"(app) {
    await say(app, LONGEST);
  },
  async "review-together"(app) {
    await app.invoke("import_text", { text: ANNS_GAMES, progress: "__CHANNEL__:1" });
    await app.tap("Back to Play", "Games", "Select all", "More", "Review together");
    await expect.poll(() => app.text("[aria-label=Progress]")).toContain("4 games reviewed");
  },
};
