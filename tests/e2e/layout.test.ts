// Every screen at every size. With SCREENSHOTS set to a folder, it also saves a picture of each.

import { join } from "node:path";
import axe from "axe-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchChromium, SIZES, TouchScreen } from "../support/chromium";
import { solveTask } from "../support/tasks";

const OPENING = "11-15 23-19 8-11 22-17 9-13 17-14 10x17 21x14 15-18 19-15 4-8 24-19 13-17 28-24";
const LONG_NAME = "The Scottish Open Championship, second division, at Bishopbriggs";

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

async function playOut(app, moves) {
  for (const notation of moves.split(" ")) {
    await app.invoke("play_move", { revision: (await app.game()).revision, notation });
  }
  await app.reload();
}

const SCENES = {
  async start() {},
  async hint(app) {
    await app.tap("Hint");
    await expect.poll(() => app.count(".pressing")).toBe(1);
  },
  async game(app) {
    await app.setUp("B:W21-32:B1-12");
    await playOut(app, OPENING);
    await app.tap(11);
  },
  async "must-capture"(app) {
    await app.setUp("B:W14,15,K7,22,23,28,32:B1,10,K21,12", { level: 5 });
    await app.tap(12);
  },
  async "new-game"(app) {
    await app.tap("New game");
    await app.locate("Start game");
  },
  async result(app) {
    await app.tap("Close", "More", "Resign", "Resign");
    await app.locate("Rematch");
  },
  async review(app) {
    await app.setUp("B:W21-32:B1-12");
    await playOut(
      app,
      "11-15 23-19 8-11 22-17 9-13 17-14 10x17 21x14 6-10 25-21 10x17 21x14 5-9 14x5 4-8",
    );
    await app.tap("More", "Resign", "Resign", "Review");
    await app.locate("Keep the notes");
  },
  async "review-step"(app) {
    await app.tap("First turning point");
    await app.locate("Next step");
  },
  async study(app) {
    await app.tap("Back to Play", "More", "Open in Study", "Previous move", "Previous move");
    await expect.poll(() => app.count("polyline")).toBeGreaterThan(0);
  },
  async explorer(app) {
    await app.tap("Explorer");
    await expect.poll(() => app.count("[aria-label=Explorer] .results")).toBeGreaterThan(0);
  },
  async "study-mend"(app) {
    const sheet = `[Event "County championship"] [Black "Ann Fitzwilliam"] [White "Søren Holm"]
      ${OPENING.replace("9-13", "9-15")} 1-0`;
    await app.invoke("open_study", { subject: { sheet } });
    await app.reload();
    await app.tap("Study");
    await app.locate("Play on");
  },
  async "study-save"(app) {
    await app.page.fill("textarea", "9-13 17-14 10x17 21x14 1-0");
    await app.tap("Play on", "I played Red");
    await app.page.fill("[name=date]", "01/07/1999");
    await app.tap("Save");
    await expect.poll(() => app.text("dialog [role=alert]")).toContain("1999");
  },
  async "study-draw"(app) {
    await app.page.fill("[name=date]", "1999-07-01");
    await app.tap("Save");
    await app.locate("Set up");
    const isInRow = await app.page.getByRole("button", { name: "Draw", exact: true }).count();
    await app.tap(...(isInRow ? ["Draw"] : ["More", "Draw arrows and marks"]), 14);
    await app.page.keyboard.type("6-9\n");
    await expect.poll(() => app.count(".own")).toBe(1);
  },
  async "study-replace"(app) {
    await app.tap("Done", "More", "New study");
    await app.locate("Discard");
  },
  async "study-share"(app) {
    await app.tap("Close", "More", "Share");
    await app.locate("Copy picture");
  },
  async "set-up"(app) {
    await app.tap("Close", "Set up");
  },
  async learn(app) {
    await app.tap("Learn");
    await app.locate("Begin");
  },
  async "how-to-play"(app) {
    await app.tap("How to play");
    await app.locate("Close");
  },
  async lesson(app) {
    await app.tap("Close", "Begin");
    await app.locate("Show me");
  },
  async puzzles(app) {
    await app.tap("Puzzles");
    await app.locate("Solve puzzles");
  },
  async puzzle(app) {
    await app.tap("Solve puzzles");
    await solveTask(app);
  },
  async "games-import"(app) {
    await app.tap("Games", "Import", "Or paste games");
    const game = (round) => `[Event "Club night"] [Black "Ann"] [Round "${round}"] ${OPENING} 1-0`;
    const games = Array.from({ length: 30 }, (_, round) => `${game(round)} 11-15 24-15 *`);
    const long = `[Event "${LONG_NAME}"] [Black "Bartholomew Featherstonehaugh"] 9-13 0-1`;
    const doubtful = '[Event "A doubtful result"] [FEN "B:W14:B10"] 10x17 0-1';
    await app.page.fill("textarea", [long, doubtful, ...games].join(" "));
  },
  async "games-report"(app) {
    await app.tap("Import pasted games");
    await app.locate("Done");
  },
  async "games-filter"(app) {
    await app.tap("Done", "All games", "Filter", "Newest");
  },
  async "games-list"(app) {
    await app.tap("Show games");
    await app.locate("Remove filter: Newest first");
  },
  async "games-selected"(app) {
    await app.tap("Select Ann v White", "Delete", "Select all");
  },
  async "games-export"(app) {
    await app.tap("Export selected");
  },
  async "games-details"(app) {
    await app.tap("Close", "Select all", "Remove filter: Newest first", "Pasted games");
    await app.tap("Select Bartholomew Featherstonehaugh v White", "More", "Edit details");
    await app.locate("Neither");
    await app.page.getByLabel("Date").fill("01/07/1999");
    await app.tap("Save");
    await expect.poll(() => app.count("dialog .problem")).toBe(1);
  },
  async "games-move"(app) {
    await app.tap("Cancel", "More", "Star", "Select all", "More", "Move to a collection");
    await app.tap("New collection");
    await app.page.getByLabel("Name").fill(LONG_NAME);
    await app.tap("Create", "Select all", "More", "Move to a collection");
  },
  async "games-starred"(app) {
    await app.tap("Close", "Select all", LONG_NAME);
    await app.locate("Edit collection");
  },
  async "games-collection"(app) {
    await app.tap("Edit collection");
  },
  async "games-deleted"(app) {
    await app.tap("Delete", "Recently deleted");
    await expect.poll(() => app.text("[data-count]")).toContain("30 days");
  },
  async "games-bring-back"(app) {
    await app.tap("Select all");
    await app.locate("Bring back");
  },
  async settings(app) {
    await app.tap("Settings");
    await app.locate("Walnut");
  },
  async restore(app) {
    await app.locate("Build");
    await app.tap("Restore");
    await app.locate("Choose the file");
  },
  async restoring(app) {
    app.standIn("restore", async (report) => {
      await report(0.4);
      return new Promise((done) => (app.finishRestoring = done));
    });
    await app.tap("Choose the file");
    await expect.poll(() => app.count("dialog progress")).toBe(1);
  },
  async restored(app) {
    app.finishRestoring({ ok: "/home/ann/.local/share/checkers/replaced-1.checkers-backup" });
    await app.locate("Done");
  },
  async about(app) {
    await app.tap("Done");
    await app.locate("Build");
    await app.tap("About");
    await app.locate("MIT licence");
  },
  async licence(app) {
    await app.tap("MIT licence");
    await expect.poll(() => app.text("dialog")).toContain("Permission");
  },
  async failure(app) {
    app.standIn("course", () => ({ ok: null }));
    await app.tap("Close", "Learn");
    await app.locate("Try again");
  },
  async notice(app) {
    await app.tap("Settings");
    await app.evaluate(() => {
      const reason = { kind: "storage", message: "the disk is full" };
      dispatchEvent(Object.assign(new Event("unhandledrejection"), { reason }));
    });
    await app.locate("Dismiss");
  },
};

function measure() {
  const onScreen = ({ left, top, right, bottom }) =>
    left >= -0.5 && top >= -0.5 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;
  const scrolls = (element) =>
    element !== null &&
    (getComputedStyle(element).overflow.includes("auto") || scrolls(element.parentElement));
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const isCovered = (control, { x, y, width, height }) =>
    control.checkVisibility({ visibilityProperty: true }) &&
    !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  const sideways = [...scope.querySelectorAll(".content, .scroller")]
    .filter((column) => column.scrollWidth > column.clientWidth + 1)
    .map((column) => `${column.className}: scrolls sideways`);
  const sliced = [...scope.querySelectorAll("[aria-label=Coach], [aria-label=Coach] .words")]
    .filter((words) => words.scrollHeight > words.clientHeight + 1)
    .map(() => "the coach's words are sliced");
  const misfits = [...scope.querySelectorAll("button, label")].flatMap((control) => {
    const box = control.getBoundingClientRect();
    const { square } = control.dataset;
    const least = square ? 40 : matchMedia("(pointer: coarse)").matches ? 44 : 32;
    const faults = [
      Math.min(box.width, box.height) < least - 0.5 && "too small",
      square && Math.abs(box.width - box.height) > 1 && "not square",
      !onScreen(box) && !scrolls(control) && "off screen",
      !scrolls(control) && isCovered(control, box) && "covered",
      !square && control.scrollWidth > control.clientWidth + 1 && "overflowing",
    ];
    const name = control.ariaLabel ?? control.innerText;
    return box.width === 0 ? [] : faults.filter(Boolean).map((fault) => `${name}: ${fault}`);
  });
  const steppers = [...document.querySelectorAll("[data-step]")];
  const rows = new Set(steppers.map((stepper) => stepper.getBoundingClientRect().top));
  return [
    ...sideways,
    ...sliced,
    ...misfits,
    ...(rows.size > 1 ? ["the steppers are not in one row"] : []),
  ];
}

const CASES = [
  ...Object.keys(SIZES).map((size, i) => [size, i % 2 ? "dark" : "light", "normal"]),
  ["smallPhone", "dark", "largest"],
  ["phoneOnItsSide", "dark", "largest"],
  ["laptop", "light", "largest"],
];

test.for(CASES)("%s, %s, %s text", { timeout: 400_000 }, async ([size, colorScheme, textSize]) => {
  const viewport = SIZES[size];
  const hasTouch = viewport.width < 1000;
  const app = await TouchScreen.open(browser, {
    viewport,
    colorScheme,
    hasTouch,
    isMobile: hasTouch,
  });
  if (!hasTouch) {
    app.press = ({ x, y }) => app.page.mouse.click(x, y);
    app.drag = (from, to) => app.tap(from, to);
  }
  try {
    await app.invoke("save_settings", { settings: { textSize, animation: "off" } });
    await app.reload();
    await app.ready();
    for (const [name, enter] of Object.entries(SCENES)) {
      await enter(app);
      if (process.env.SCREENSHOTS) {
        for (const scheme of [colorScheme === "dark" ? "light" : "dark", colorScheme]) {
          await app.page.emulateMedia({ colorScheme: scheme });
          await expect.poll(() => app.count(`[data-theme=${scheme}]`)).toBe(1);
          const file = `${name}-${size}-${scheme}-${textSize}.png`;
          await app.page.screenshot({ path: join(process.env.SCREENSHOTS, file) });
        }
      }
      expect.soft(await app.evaluate(measure), name).toEqual([]);
      if (!(await app.evaluate(() => "axe" in window))) await app.evaluate(axe.source);
      const { violations } = await app.evaluate(() => window.axe.run({ preload: false }));
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      expect.soft(found, name).toEqual([]);
    }
    expect(app.errors).toEqual([]);
  } finally {
    await app.close();
  }
});
