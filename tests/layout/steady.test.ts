import { expect, test } from "vitest";
import { open } from "./walk";

const ENGINE = "section[aria-label=Engine]";

const LOOKS = ["laptop", "desktop"].flatMap((size) => [
  [size, "normal"],
  [size, "largest"],
]);

test.for(LOOKS)("the engine's lines move nothing as they come: %s, %s text", async (look) => {
  const { app } = await open(look[0], "light", look[1]);
  await app.evaluate((selector) => {
    window.heightWithLines = {};
    const measure = () => {
      const card = document.querySelector(selector);
      if (card) window.heightWithLines[card.querySelectorAll("li").length] = card.offsetHeight;
    };
    new MutationObserver(measure).observe(document.body, { childList: true, subtree: true });
  }, ENGINE);
  await app.tap("Study");
  await expect.poll(() => app.count(`${ENGINE} li`)).toBe(3);
  const heights = await app.evaluate(() => window.heightWithLines);
  expect(heights[0]).toBe(heights[3]);
});
