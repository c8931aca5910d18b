// Score sheets, problem books and openings, through the screens.

import { describe, expect, test } from "vitest";
import { SIZES } from "../support/chromium";
import { bookMoves, openWhiteDoctor, playBookMove } from "../support/openings";
import { importBook } from "../support/problems";
import { solveTask } from "../support/tasks";
import { withPhone } from "../support/touch-fixture";

const DOCTOR = "10-14 22-18 12-16";
const problems = (...titles) =>
  titles.map((title) => `[Event "${title}"] [FEN "B:WK2:BK1,K15"] 15-11 2-6 1x10 *`).join("\n");

describe.for(["phone", "laptop"])("on a %s", (size) => {
  let app;
  withPhone(
    (opened) => {
      app = opened;
    },
    { viewport: SIZES[size] },
  );

  const words = (selector) =>
    expect.poll(async () => (await app.text(selector))?.replace(/\s+/g, " ").trim());
  const isWhiteNearest = async () => (await app.locate(32)).y > (await app.locate(1)).y;
  /** For what is alike at every size. */
  const onPhone = size === "phone" ? test : () => {};
  const more = size === "phone" ? ["More"] : [];

  async function enter(sheet) {
    await app.invoke("open_study", { subject: { sheet } });
    await app.tap("Study");
  }

  test("a sheet is saved half mended, finished on the board, corrected, and counted", async () => {
    await enter(`[Result "0-1"] 10-14 22-18 12-17 24-20 16-19 0-1`);
    await app.tap("Save to Games", "I played White");
    await app.tap("Save");
    expect(await isWhiteNearest()).toBe(true);
    await app.tap("Games");
    await words("[aria-label='List of games']").toMatch(/Unfinished You played White/);
    expect(await app.text("[aria-label='List of games']")).not.toContain("won");

    await app.tap({ saying: "Unfinished" }, 12, 16, "Save");
    await words(".tree").toBe("1. 10-14 22-18 2. 12-16 24-20 3. 16-19");
    await app.tap("Previous move", "Previous move");
    await words(".tree [aria-current]").toContain("12-16");
    await app.tap(26, 22);
    await words(".tree [aria-current]").toContain("26-22");
    await app.tap("Edit", "Promote variation");
    await words("dialog").toContain("White won · I played White");
    await app.tap("Correct the game", "Save to Games", "Save");
    await words(".tree").toMatch(/12-16 26-22.*24-20.*16-19/);

    await app.tap("Learn", "Openings");
    await openWhiteDoctor(app);
    await words("main").toContain("Your games as White: 1 won, 0 drawn, 0 lost.");
    await app.tap(...more, "Find its games");
    await words("[data-count]").toMatch(/^1 /);
    await words("[aria-label='List of games']").toContain("You won");
  });

  test("a ballot leads to Study and to print, and its practice shows the moves", async () => {
    await app.tap("Learn", "Openings");
    await app.write("[type=search]", "old fourteenth");
    await words("main").toMatch(/In free play Old Fourteenth/);
    await openWhiteDoctor(app);
    app.standIn("save_printable_opening", (_, { opening }) => ({ ok: `${opening.moves}.html` }));
    await app.tap(...more, "Page to print");
    await words("body").toContain(`Saved as ${DOCTOR}.html`);
    await app.tap("Dismiss", "Practise White");
    await words(".buttons [aria-label='Moves so far']").toBe("1. 10-14 22-18 2. 12-16");
    const opening = { moves: DOCTOR, ownSide: null };
    const [best] = await bookMoves(app, { kind: "opening", opening, side: "white" });
    await playBookMove(app, best);
    await words(".buttons [aria-label='Moves so far']").toContain(`12-16 ${best.move} 3.`);
    await app.tap("Back", "Next move", ...more, "Open in Study");
    await words(".tree [aria-current]").toContain(best.move);
  });

  onPhone("pasted books stay apart under their own numbers, and hide their answers", async () => {
    await importBook(app, problems("Gould #4A", "Gould #7"));
    await app.locate("Gould #7");
    await app.locate("Import");
    await app.paste(problems("Lees No. 21", "Lees No. 22"));
    await app.tap("Lees No. 21");
    await words("main").toContain("Red to play and win.");
    await app.tap("Learn", "Problem books", "All the problems", "Problem 4A");
    await words("h1").toBe("Gould #4A");
  });

  onPhone("Next game poses a problem without showing its answer, then goes past it", async () => {
    const game = (event, moves) => `[Event "${event}"] ${moves} *`;
    const book = [game("Before", "9-13 22-18"), problems("Gould #7"), game("After", "10-14 23-19")];
    await importBook(app, book.join("\n"));
    // The import goes on to show its own games, and the row of collections moves.
    await words("[data-receipt]").toContain("3 games");
    await app.locate("Import");
    await app.tap("Play", "Games", "All games");
    await words("[aria-pressed=true]").toContain("All games");
    await app.tap("Before");
    await words(".tree").toBe("1. 9-13 22-18");
    await app.tap("Next game");
    await words("main").toContain("Red to play and win.");
    expect(await app.text("main")).not.toContain("15-11");
    await app.tap("Back");
    await words(".tree").toBe("1. 9-13 22-18");
    await app.tap("Next game");
    await words(".tree").toBe("1. 10-14 23-19");
  });

  onPhone("one position follows another with no question, and work needs no form", async () => {
    await app.tap("Study");
    for (const fen of ["B:WK2:BK1,K15", "B:WK2:BK1,K16"]) {
      await app.tap("Set up");
      await app.write("[aria-label=FEN]", fen);
      await expect.poll(async () => Object.keys(await app.board())).toContain(fen.slice(-2));
      await app.tap("Study it");
    }
    await app.tap(16, 11, "More", "New study");
    await app.locate("Discard");
    expect(await app.count("dialog input")).toBe(0);
  });

  onPhone("a classic ending's last drill is done first", async () => {
    await app.tap("Learn", "First Position", "Choose a drill", "Drill 2", "Choose a drill");
    await app.tap("Drill 1");
    await words("header").toContain("1 of");
    await app.tap("Back", "Third Position", "Choose a drill", "Drill 3");
    await solveTask(app);
    await app.tap("Next exercise");
    await words("header").toContain("1 of 3");
    await app.tap("Choose a drill");
    await expect.poll(() => app.count("dialog [aria-label=Done]")).toBe(1);
  });
});
