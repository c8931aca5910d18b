// Scrolling the list of games in the real window, with a thousand games and with 100,000.

import { until } from "../support/programs";
import { AppWindow } from "../support/window";

const FRAMES = 240;
const PIXELS_A_FRAME = 40;

function paste([from, to]) {
  const game = (_, n) => `[Event "No. ${from + n}"] [Black "Ann"] 11-15 23-19 8-11 22-17 1-0\n`;
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", Array.from({ length: to - from }, game).join(""));
  document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}

/** Scrolls on from the middle of the list, and returns the gaps between frames. */
async function scroll([frames, pixels]) {
  const scroller = document.querySelector("li").closest(".scroller");
  scroller.scrollTop = scroller.scrollHeight / 2;
  const times = [];
  while (times.length <= frames) {
    scroller.scrollTop += pixels;
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, i) => time - times[i]);
}

const app = await AppWindow.open();
try {
  await app.tap("Games");
  await app.locate("Import games");
  let imported = 0;
  for (const games of [1000, 100_000]) {
    await app.evaluate(paste, [imported, games]);
    imported = games;
    const count = `${games.toLocaleString("en")} games`;
    await until(count, async () => (await app.text("[data-count]")) === count, 500);
    const gaps = (await app.evaluate(scroll, [FRAMES, PIXELS_A_FRAME])).toSorted((a, b) => a - b);
    const [median, slow] = [0.5, 0.95].map((share) => gaps[Math.floor(FRAMES * share)].toFixed());
    console.log(`${count}: a frame every ${median} ms, 95% within ${slow} ms`);
  }
} finally {
  await app.close();
}
