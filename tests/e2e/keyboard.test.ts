// Each main job by keyboard alone, with what a screen reader is told, and with reduced motion.

import { expect, test } from "vitest";
import { SIZES } from "../support/chromium";
import { until } from "../support/programs";
import { solveTask } from "../support/tasks";
import { withPhone } from "../support/touch-fixture";

let app;
withPhone(
  (opened) => {
    app = opened;
  },
  { viewport: SIZES.laptop, hasTouch: false, isMobile: false, reducedMotion: "reduce" },
);

const spoken = () => expect.poll(() => app.text("[role=log]"));
const typeMove = (app, path) => app.page.keyboard.type(`${path.join("-")}\n`);

/** Tabs to the control whose name fits, presses Enter, and returns the name. */
async function choose(pattern) {
  const name = await until(pattern, async () => {
    await app.page.keyboard.press("Tab");
    const name = await app.evaluate(() => {
      const control = document.activeElement.closest("button");
      return (control?.ariaLabel ?? control?.innerText ?? "").trim().split("\n")[0];
    });
    return new RegExp(`^(${pattern})$`).test(name) && name;
  });
  await app.page.keyboard.press("Enter");
  return name;
}

test("a game, with nothing animated", async () => {
  await app.evaluate(() => {
    window.animations = 0;
    const count = () => {
      window.animations += document
        .getAnimations()
        .filter((each) => each.effect.getTiming().duration > 0).length;
      requestAnimationFrame(count);
    };
    count();
  });
  for (let game = await app.game(); !game.ending; game = await app.game()) {
    const { best } = await app.invoke("hint", { revision: game.revision });
    await typeMove(app, best.path);
    await until("the reply", async () => {
      const { frames, ending } = await app.game();
      const isShown = JSON.stringify(await app.board()) === JSON.stringify(await app.position());
      return isShown && (ending || frames.length > game.frames.length + 1);
    });
    if (game.frames.length === 1) await spoken().toMatch(/Red .*\d+ to \d+.*White .*\d+ to \d+/s);
  }
  await spoken().toMatch(/You w[io]n|[Dd]raw/);
  await choose("Rematch");
  await spoken().toContain("New game.");
  expect(await app.evaluate(() => window.animations)).toBe(0);
});

test("a lesson", async () => {
  for (const name of ["Learn", "Begin", "Show me"]) await choose(name);
  while ((await choose("Next|Your turn")) === "Next");
  do {
    await expect.poll(() => app.count(".grabbable")).toBeGreaterThan(0);
    await spoken().toContain((await app.text("main section p")).trim());
    await solveTask(app, typeMove);
  } while ((await choose("Next exercise|Next lesson")) === "Next exercise");
  const [lesson] = (await app.invoke("course")).lessons;
  expect(lesson.solved).toBe(lesson.exercises);
});

test("a puzzle", async () => {
  for (const name of ["Puzzles", "Solve puzzles"]) await choose(name);
  await solveTask(app, typeMove);
  await spoken().toContain((await app.text("[data-feedback]")).trim());
  await choose("Next");
  await expect.poll(() => app.count(".solved")).toBe(0);
});

test("a review", async () => {
  await app.setUp("B:W21,23,30,32:B1,3,12,14", { level: 5 });
  await typeMove(app, [14, 17]);
  await expect.poll(() => app.moves()).toHaveLength(2);
  for (const name of ["More", "Resign", "Resign", "Review", "First turning point"])
    await choose(name);
  await spoken().toContain("14-17, blunder");
  const [, ...better] = (
    await app.evaluate(() => document.querySelector("[role=log]").textContent)
  ).match(/.*\b(\d+)-(\d+)/);
  await choose("Try again");
  await typeMove(app, better);
  await expect.poll(() => app.text("[aria-label=Coach]")).toContain("Well found");
  await choose("Done");
  await expect.poll(() => app.text("h1")).toBe("Play");
});
