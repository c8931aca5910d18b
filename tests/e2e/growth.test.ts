// What the page draws, and redraws, does not grow with a study or a review. Counted, not timed.

import { expect, test } from "vitest";
import { SIZES } from "../support/chromium";
import { withPhone } from "../support/touch-fixture";

let app;
withPhone(
  (opened) => {
    app = opened;
  },
  { viewport: SIZES.laptop },
);

const TREE = "[data-scroll='tab moves']";

/** Starts counting the changes made to what `selector` holds, and returns what reads the count. */
async function countChanges(selector) {
  await app.evaluate((selector) => {
    window.changes = 0;
    const everything = { subtree: true, childList: true, attributes: true };
    new MutationObserver((changes) => (window.changes += changes.length)).observe(
      document.querySelector(selector),
      everything,
    );
  }, selector);
  return () => app.evaluate(() => window.changes);
}

const isInSight = (selector) =>
  app.evaluate((selector) => {
    const element = document.querySelector(selector);
    const box = element?.getBoundingClientRect();
    return !!box && element.contains(document.elementFromPoint(box.x + 9, box.y + 9));
  }, selector);

test("a study of 50,000 moves draws only those near the board's, or near sight", async () => {
  // 500 variations, each of which shuffles two kings for 100 plies.
  const line = "1-5 32-28 5-1 28-32 ".repeat(25);
  const variations = Array.from({ length: 499 }, (_, n) => `(${line} {No. ${n + 1}})`).join(" ");
  await app.tap("Games");
  await app.locate("Import games");
  await app.paste(`[Event "Big"] [FEN "B:WK32:BK1"] 1-6 ${variations} 32-27 6-1 *`);
  await app.tap("Big", "Show the answer in Study", "Engine", "Next move", "Last move");
  await expect.poll(() => app.text(".tree [aria-current]")).toContain("6-1");
  await expect.poll(() => isInSight(".tree [aria-current]")).toBe(true);
  expect(await app.count(".tree button")).toBeLessThan(1500);

  const changes = await countChanges(".tree");
  await app.tap("Previous move");
  await expect.poll(() => app.text(".tree [aria-current]")).toContain("32-27");
  expect(await changes()).toBeLessThan(10);

  await app.page.locator(TREE).evaluate((tree) => tree.scrollTo(0, tree.scrollHeight / 2));
  await expect.poll(() => app.text(".tree")).toContain("No. 250");
  expect(await app.count(".tree button")).toBeLessThan(2000);
});

test("a review of 10,000 plies is redrawn a few dozen times, not once for each", async () => {
  const PLIES = 10_000;
  const [start] = (await app.game()).frames;
  const lastMove = { notation: "1-5", path: [1, 5], captures: [], crowned: null };
  const frames = [start, ...Array(PLIES).fill({ ...start, lastMove })];
  app.standIn("start_review", () => ({ ok: { frames, red: "A", white: "B", player: null } }));
  await app.tap("Study", 11, 15, "Review");
  await app.locate("Later");

  const redraws = await countChanges(".red-share");
  await app.evaluate(async (plies) => {
    const hear = [...window.callbacks.values()].at(-1);
    const nextTask = new MessageChannel();
    const lines = { arrows: [], refutation: [], better: [], steps: [], legalMoves: [] };
    for (let ply = 1; ply <= plies; ply++) {
      const note = {
        ply,
        label: "good",
        headline: "",
        text: "",
        chancesBefore: 0.5,
        chancesAfter: 0.5,
        ...lines,
      };
      hear({ index: ply - 1, message: { note } });
      await new Promise((done) => {
        nextTask.port1.onmessage = done;
        nextTask.port2.postMessage(null);
      });
    }
  }, PLIES);
  await expect.poll(() => app.count(`progress[value="${PLIES}"]`)).toBe(1);
  expect(await redraws()).toBeLessThan(100);

  await app.tap("Last move");
  await expect.poll(() => isInSight("[aria-label=Moves] [aria-current]")).toBe(true);
  expect(await app.text("[aria-label=Moves] li:last-child")).toMatch(/^5000\./);
  expect(await app.count("[aria-label=Moves] li")).toBeLessThan(400);
  await app.tap("Earlier");
  await expect.poll(() => app.text("li:has([aria-current])")).toMatch(/^4900\./);
});
