// The app in each language, as a player comes to it.

import { describe, expect, onTestFinished, test } from "vitest";
import { speak } from "../../ui/words/language";
import { t } from "../../ui/words/say";
import { messagesIn, nodesOf, TRANSLATIONS, wordsOf } from "../support/locales";
import { stillEnglish, textsOnPage } from "../support/pseudo-language";
import { LOST_GAME, playOut } from "../support/sample-games";
import { solveTask } from "../support/tasks";
import { withPhone } from "../support/touch-fixture";
import { AppWindow } from "../support/window";

const COACH = "[aria-label] .words";

const spokenBy = (app) => expect.poll(() => app.evaluate(() => document.documentElement.lang));

/** The test reads that language too, until it ends. */
function read(language) {
  speak(wordsOf(language));
  onTestFinished(() => speak(wordsOf("en")));
}

/** A word that the language shares with English is its own. */
async function expectNoEnglish(app, language) {
  const own = nodesOf(messagesIn(wordsOf(language).files), "TextElement").map((it) => it.value);
  expect(stillEnglish(await app.evaluate(textsOnPage, "textarea"), own.join(" "))).toEqual([]);
}

describe("on a phone", () => {
  let app;
  withPhone((opened) => {
    app = opened;
  });

  async function choose(language) {
    await app.tap("Settings");
    await app.page.selectOption("select", language);
    await spokenBy(app).toBe(language);
    read(language);
    expect(await app.text("h1")).toBe(t("common-settings"));
  }

  async function playToTheEnd() {
    for (let game = await app.game(); !game.ending; game = await app.game()) {
      await expect.poll(() => app.count(".grabbable")).toBeGreaterThan(0);
      const { path } = game.legalMoves[0];
      for (const [hop, landing] of path.slice(1).entries()) await app.drag(path[hop], landing);
      const isAnswered = (now) => now.revision > game.revision && !now.computerToMove;
      await expect.poll(async () => isAnswered(await app.game())).toBe(true);
    }
  }

  test.for(TRANSLATIONS)("a game, its review, a lesson and a puzzle in %s", async (language) => {
    await app.invoke("save_settings", { settings: { animation: "off" } });
    // Level 6 ends a game against the first legal moves quickly.
    await app.setUp("B:W21-32:B1-12", { level: 6 });
    await choose(language);
    const look = () => expectNoEnglish(app, language);
    const step = (...ids) => app.tap(...ids.map((id) => t(id))).then(look);

    await step("common-play");
    await playToTheEnd();
    await app.locate(t("result-review"));
    await look();
    await step("result-review");
    await app.locate(t("review-keep-notes"));
    await look();
    await step("review-first-turning-point");
    await step("review-back-to-play");

    await step("common-learn");
    await step("learn-begin");
    await step("practice-show-me");
    const { demo } = await app.invoke("lesson", { name: "controls" });
    for (const _ of demo.slice(1)) await step("practice-next-step");
    await step("practice-your-turn");
    await solveTask(app);
    await look();
    await step("common-back");

    await step("common-puzzles");
    await step("puzzles-solve");
    await solveTask(app);
    await look();
  });

  test("a stored review reads in the new language, and the choice is the player's own", async () => {
    await app.setUp("B:W21-32:B1-12");
    await playOut(app, LOST_GAME);
    await app.tap("More", "Resign", "Resign", "Review");
    await app.locate("Keep the notes");
    expect(await app.text(COACH)).toContain("White resigned");
    await app.tap("Back to Play");
    const bob = await app.invoke("add_player", { name: "Bob", picture: "owl" });

    await choose("fr");
    await app.tap(t("common-play"), t("result-review"));
    await app.locate(t("review-keep-notes"));
    expect(await app.text(COACH)).toContain("Blancs");
    await expectNoEnglish(app, "fr");

    await app.restart();
    await spokenBy(app).toBe("fr");
    await app.invoke("switch_player", { id: bob });
    await spokenBy(app).toBe("en");
  });
});

// WebKitGTK's driver exists on Linux only.
test.skipIf(process.platform !== "linux")("the real window follows the system", async () => {
  const app = await AppWindow.open({ LANGUAGE: "de_CH:es_MX:en" });
  onTestFinished(() => app.close());
  await spokenBy(app).toBe("es");
  await expectNoEnglish(app, "es");
});
