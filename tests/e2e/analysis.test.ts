// Working in Study, on a phone and on a desktop: the engine, its lines, the explorer, and several
// games reviewed together.

import { describe, expect, test } from "vitest";
import { SIZES } from "../support/chromium";
import { ANNS_GAMES } from "../support/sample-games";
import { withPhone } from "../support/touch-fixture";

const LINE = "[aria-label='The engine’s line']";
const DESKTOP = { viewport: SIZES.laptop, hasTouch: false, isMobile: false };

describe.for([
  ["a phone", undefined],
  ["a desktop", DESKTOP],
])("on %s", ([, options]) => {
  let app;
  withPhone((opened) => {
    app = opened;
    if (options) app.press = ({ x, y }) => app.page.mouse.click(x, y);
  }, options);

  const words = (selector) =>
    expect.poll(async () => (await app.text(selector))?.replace(/\s+/g, " ").trim());
  const showEngine = () => !options && app.tap("Engine");
  const standing = async () => {
    const [, depth, seconds] =
      (await app.text("[role=switch]")).match(/depth (\d+) · 0:(\d+)/) ?? [];
    return { depth: Number(depth ?? 0), seconds: Number(seconds ?? 0) };
  };

  async function importAnnsGames() {
    await app.tap("Games");
    await app.locate("Import games");
    await app.paste(ANNS_GAMES);
    await words("[data-count]").toBe("3 games");
  }

  test("the engine carries on where it was, and a line is previewed and added", async () => {
    await app.tap("Study");
    await showEngine();
    await words("[role=switch]").toMatch(/^Engine Estimate for Red · depth \d+ · 0:0[1-9]$/);
    const [start, before] = [await app.board(), await standing()];
    await app.setHidden(true);
    await words("[role=switch]").toBe("Engine Thinking…");
    await app.setHidden(false);
    await words("[role=switch]").toContain("depth");
    const after = await standing();
    expect(after.depth).toBeGreaterThanOrEqual(before.depth);
    expect(after.seconds).toBeGreaterThanOrEqual(before.seconds);

    if (options) {
      await app.page.hover("[data-plies='2']");
      await expect.poll(() => app.board()).not.toEqual(start);
      await app.page.mouse.move(0, 0);
      await expect.poll(() => app.board()).toEqual(start);
    }
    await app.tap({ saying: "0.0" });
    await words(LINE).toContain("Estimate at depth");
    const moves = (await app.text(`${LINE} ol`)).match(/\d+[-x][\dx]+/g);
    await app.tap({ saying: `2. ${moves[2]}` }, "Next move");
    await words(`${LINE} [aria-current]`).toBe(moves[3]);
    const previewed = await app.board();
    expect((await app.invoke("current_study")).tree.paragraphs).toEqual([]);

    await app.tap("Add as variation", "Moves");
    await expect.poll(async () => (await app.text(".tree")).match(/\d+[-x][\dx]+/g)).toEqual(moves);
    await words(".tree [aria-current]").toBe(moves[3]);
    expect(await app.board()).toEqual(previewed);
    await app.tap("Undo");
    await expect.poll(() => app.board()).toEqual(start);
  });

  test("larger tables are offered, and the smaller ones prove", async () => {
    // A real build takes minutes.
    let pause;
    app.standIn("build_tables", (report, { set }) => {
      report({ share: set === "six" ? 0.25 : 0, games: null });
      return new Promise((done) => {
        pause = () => done({ ok: null });
      });
    });
    await app.invoke("open_study", { subject: { position: "B:WK30,K31,K14:BK1,K2,K3" } });
    await app.tap("Study");
    await showEngine();
    await words(".offer").toContain("The six-piece tables would settle this");
    await app.tap("Build the tables");
    await expect.poll(() => app.count(".offer progress[value='0.25']")).toBe(1);
    await app.tap("Pause");
    pause();
    await app.locate("Build the tables");

    await app.tap(1, 6, 14, 9);
    await expect.poll(async () => (await app.board())[9]).toBe("white-king");
    await app.tap(6, 13);
    await words("[role=switch]").toBe("Engine Proved by the endgame tables");
    expect(await app.count(".offer")).toBe(0);
  });

  test("the explorer is narrowed to a player, and finds just those games", async () => {
    await app.invoke("import_text", {
      text: `[Black "Ann"] [White "Bob"] 11-15 1-0 [Black "Bob"] [White "Ann"] 9-14 0-1`,
      progress: "__CHANNEL__:1",
    });
    await app.tap("Study", "Explorer");
    await expect.poll(() => app.count(".results")).toBe(2);
    await app.tap("Narrow");
    await app.write("[name=player]", "ann");
    await app.tap("As White", "Show moves");
    await expect.poll(() => app.count(".results")).toBe(1);
    await words("[aria-label=Explorer] li").toMatch(/^9-14 Games: ?1 /);
    await app.tap("Find games");
    await words("[data-count]").toBe("1 game");
    await app.tap("Study", "Narrow");
    await app.page.selectOption("dialog select", { label: "My games" });
    await app.tap("Show moves");
    await words("[aria-label=Explorer]").toContain("None of these games goes on from here.");
    await app.tap({ saying: "Remove filter" });
    await expect.poll(() => app.count(".results")).toBe(2);
  });

  test("games are reviewed together, and a common mistake is followed into Study", async () => {
    await importAnnsGames();
    const letItStart = app.holdBack("review_together");
    await app.tap("Select all", "More", "Review together", "Cancel");
    letItStart();
    await words("[aria-label=Progress]").toContain("Stopped after 0 of 3 games");
    await app.tap("Carry on");
    await words("[aria-label=Progress]").toBe("3 games reviewed");
    await words("main").toContain("A piece left to be taken 3 times, in 3 of 3 games");

    await app.tap({ saying: "Move 1, 19-16" });
    await words("[aria-label=Coach] .heading").toMatch(/19-16 Move 1$/);
    await app.tap("Next step");
    await expect.poll(async () => (await app.board())[16]).toBe("white-man");
    const board = await app.board();
    await app.tap("Analyse here");
    await words("[role=switch]").toMatch(/Estimate|Proved/);
    expect(await app.board()).toEqual(board);

    await app.page.keyboard.press("Alt+ArrowLeft");
    await app.tap("Back to the games");
    await words("[aria-label=Progress]").toBe("3 games reviewed");
  });
});
