// With SCREENSHOTS set to a folder, this goes through every lesson and saves pictures of each.

import { join } from "node:path";
import { expect, test } from "vitest";
import { solveTask } from "../support/tasks";
import { withPhone } from "../support/touch-fixture";

let app;
withPhone((opened) => {
  app = opened;
});

const { SCREENSHOTS } = process.env;
const picture = (name) =>
  SCREENSHOTS && app.page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });

test("a newcomer is pointed to How to play, and keeps the game", async () => {
  await app.tap("How to play");
  await expect.poll(() => app.text("dialog")).toContain("If you can capture, you must");
  await app.tap("Close");
  await app.drag(11, 15);
  await expect.poll(() => app.moves()).toContain("11-15");
});

test("a new player finishes the Basics by touch", { timeout: 900_000 }, async () => {
  const { lessons } = await app.invoke("course");
  const wanted = lessons.filter(({ stage }) => SCREENSHOTS || stage === "Basics");
  await app.tap("Learn", "Begin");
  for (const [number, { name, title, exercises }] of wanted.entries()) {
    const prefix = `lesson-${String(number).padStart(2, "0")}-${name}`;
    await expect.poll(() => app.text("h1")).toBe(title);
    await picture(`${prefix}-0`);
    await app.tap("Show me");
    await picture(`${prefix}-1`);
    const { demo } = await app.invoke("lesson", { name });
    await app.tap(...demo.slice(1).map(() => "Next"), "Your turn");
    for (let index = 1; index <= exercises; index++) {
      await expect.poll(() => app.text("header")).toContain(`${index} of ${exercises}`);
      await expect.poll(() => app.count(".solved")).toBe(0);
      if (index === 1) await picture(`${prefix}-2`);
      await solveTask(app);
      if (index === 1) await picture(`${prefix}-3`);
      const isLast = number === lessons.length - 1;
      await app.tap(index < exercises ? "Next exercise" : isLast ? "Finish" : "Next lesson");
    }
  }
  await app.reload();
  await app.tap("Learn");
  await expect.poll(() => app.count("[aria-label=Done]")).toBe(wanted.length);
});
