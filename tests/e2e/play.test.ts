import { expect, test } from "vitest";
import { withPhone } from "../support/touch-fixture";

const START = "B:W21-32:B1-12";

let app;
withPhone((opened) => {
  app = opened;
});

const movesPlayed = () => expect.poll(() => app.moves());
const status = () => expect.poll(() => app.status());
const result = () => expect.poll(() => app.text("[aria-label=Result]"));

async function playByHand(moves) {
  for (const move of moves.split(" ")) {
    await app.drag(...move.split(/[-x]/).map(Number));
    await expect.poll(() => app.text("[aria-current=step]")).toBe(move);
  }
}

test("stepping back only looks, and the reply still lands on the live game", async () => {
  const start = await app.board();
  const letComputerMove = app.holdBack("computer_move");
  await app.drag(11, 15);
  await app.tap("Previous move");
  letComputerMove();
  await expect.poll(() => app.count("[aria-label=Moves] li button")).toBe(2);
  expect(await app.board()).toEqual(start);
  await app.tap("Back to game");
  await expect.poll(() => app.board()).toEqual(await app.position());
});

test("a double tap on Undo acts once, and Redo follows it", async () => {
  await app.setUp(START);
  await playByHand("11-15 24-20");
  const undo = await app.locate("Undo");
  const now = Date.now() / 1000;
  for (const [i, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    const touchPoints = type === "touchStart" ? [undo] : [];
    await app.devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: now + i * 0.05,
    });
  }
  await app.locate("Redo");
  expect(await app.moves()).toEqual(["11-15"]);
  await app.tap("Redo");
  await movesPlayed().toEqual(["11-15", "24-20"]);
});

test("resigning asks once, and the result card says why", async () => {
  await app.tap("More", "Resign", "Keep playing");
  expect((await app.game()).ending).toBeNull();
  await app.tap("More", "Resign", "Resign");
  await result().toMatch(/Learner wins\s+Red resigned/);
});

test("the computer declines an early draw, and two players can agree one", async () => {
  await app.tap("More", "Offer a draw");
  await status().toMatch(/declines the draw/);
  await app.setUp(START);
  await app.tap("More", "Offer a draw", "Accept the draw");
  await result().toMatch(/Draw\s+Both sides agreed/);
});

test("a repetition is warned of before it draws", async () => {
  await app.setUp("B:WK32:BK1");
  await playByHand("1-5 32-28 5-1 28-32");
  expect(await app.text(".warning")).toMatch(/a third time is a draw/);
  await playByHand("1-5 32-28 5-1");
  await app.drag(28, 32);
  await result().toMatch(/The same position stood three times/);
});

test("undo works after the game has ended", async () => {
  await app.setUp("W:WK27:B28", { playAs: "white" });
  await app.drag(27, 32);
  await result().toMatch(/You win\s+Red is blocked/);
  await app.tap("Undo");
  await result().toBeNull();
  expect(await app.board()).toEqual({ 27: "white-king", 28: "red-man" });
});

test("the board turns on request, and not between two players' moves", async () => {
  await app.setUp(START);
  const corner = await app.locate(4);
  await playByHand("11-15");
  expect(await app.locate(4)).toEqual(corner);
  await app.tap("More", "Flip the board");
  await expect.poll(() => app.locate(29)).toEqual(corner);
  await expect.poll(async () => (await app.invoke("settings")).boardFlipped).toBe(true);
  await app.reload();
  await expect.poll(() => app.locate(29)).toEqual(corner);
});

test("changing level keeps the position, and before the first move the rating too", async () => {
  await app.tap("New game", "Casual", "Change level only");
  await expect.poll(() => app.text(".far")).toMatch(/Level 3$/);
  await app.drag(11, 15);
  await movesPlayed().toHaveLength(2);
  await app.tap("New game", "Strong", "Change level only");
  await expect.poll(() => app.text(".far")).toContain("Level 7 · Not rated: help used");
  expect(await app.moves()).toHaveLength(2);
});

test("an impossible position is refused with its cause, and a possible one is played", async () => {
  await app.tap("New game", "Clock and start", "Position");
  await app.page.getByLabel("Position as FEN").fill("B:W21:B29");
  await app.tap("Start game");
  await expect.poll(() => app.text("[role=alert]")).toContain("29 stands on its crowning row");
  await app.page.getByLabel("Position as FEN").fill("B:W:B1");
  await app.tap("Start game");
  await expect.poll(() => app.text("[role=alert]")).toContain("already over");
  await app.page.getByLabel("Position as FEN").fill('[FEN "b:w21:bk29."]');
  await app.tap("Start game");
  await expect.poll(() => app.board()).toEqual({ 21: "white-man", 29: "red-king" });
});

test("settings apply at once and are kept", async () => {
  await app.tap("Settings", "Walnut", "Square numbers", "Off", "Dark", "140%", "Play");
  const expected = { board: "walnut", theme: "dark", textSize: "larger", motion: "off" };
  const applied = () => app.evaluate(() => ({ ...document.documentElement.dataset }));
  expect(await applied()).toEqual(expected);
  await expect.poll(async () => (await app.invoke("settings")).textSize).toBe("larger");
  await app.reload();
  await app.ready();
  expect(await applied()).toEqual(expected);
  expect(await app.text("[data-square='20']")).toBe("20");
});

test("a ballot is found by name, and its return game swaps the colours", async () => {
  await app.tap("New game", "Clock and start", "Ballot", "Choose");
  await app.page.getByRole("searchbox").fill("octo");
  await app.tap("86", "Start game");
  await movesPlayed().toEqual(["10-15", "21-17", "7-10", expect.any(String)]);
  await app.drag(...(await app.game()).legalMoves[0].path);
  await movesPlayed().toHaveLength(6);
  await app.tap("More", "Resign", "Resign", "Return game");
  await movesPlayed().toHaveLength(3);
  await expect.poll(() => app.text(".near")).toContain("White");
});

test("a hint gives the idea, then the piece, then the move with its line", async () => {
  await app.setUp("B:W14,15,23,32:B1,10", { level: 5 });
  const before = await app.board();
  await app.tap("Hint");
  await expect.poll(() => app.count(".pressing")).toBe(1);
  expect([await app.status(), await app.count(".hinted")]).toEqual([
    expect.not.stringMatching(/\d/),
    0,
  ]);
  await app.tap("Hint");
  await expect.poll(() => app.count("[data-square='10'] .hinted")).toBe(1);
  await app.tap("Hint");
  await expect.poll(async () => (await app.board())[26]).toBe("red-man");
  await app.tap("Back to game");
  await status().toBe("Play 10x19x26.");
  expect([await app.board(), await app.moves()]).toEqual([before, []]);
});

test("coach mode holds the reply to a blunder until the player decides", async () => {
  await app.setUp("B:W21,23,30,32:B1,3,12,14", { level: 5 });
  await app.tap("More", "Turn coach mode on");
  await app.drag(14, 17);
  await app.locate("Take it back");
  await app.reload();
  await app.locate("Take it back");
  expect(await app.moves()).toEqual(["14-17"]);
  expect([await app.squaresSaying("marked"), await app.count(".threat")]).toEqual([[17], 1]);
  await app.tap("Take it back");
  await status().toMatch(/^Your move/);
  await app.drag(14, 17);
  await app.tap("Play on");
  await movesPlayed().toEqual(["14-17", "21x14"]);
});

test("coach mode warns of a move that ends a won game in a draw", async () => {
  await app.setUp("W:WK32:BK1,K2");
  await playByHand("32-28 1-5 28-32 5-1 32-28 1-5 28-32");
  await app.tap("More", "Turn coach mode on");
  await app.drag(5, 1);
  await expect.poll(() => app.text("[aria-label=Coach]")).toMatch(/end in a draw/);
  await app.reload();
  await app.tap("Play on");
  await result().toMatch(/^Draw/);
});

test("the newest message shows, whether the board's or an answer", async () => {
  const BLOCKED = "That piece has nowhere to go.";
  await app.tap(1);
  await status().toBe(BLOCKED);
  await app.tap("More", "Offer a draw");
  await status().toMatch(/declines the draw/);
  const letHintCome = app.holdBack("hint");
  await app.tap("Hint", 2);
  await status().toBe(BLOCKED);
  letHintCome();
  await expect.poll(() => app.count(".hinting")).toBe(1);
  expect(await app.status()).not.toBe(BLOCKED);
  await app.tap(3);
  await status().toBe(BLOCKED);
});

test("one tap plays a piece's only move, if the player asks for that", async () => {
  await app.setUp(START);
  await app.tap(12);
  expect(await app.squaresSaying("picked")).toEqual([12]);
  await app.tap("Settings", "One-tap moves", "Play", 11);
  expect(await app.squaresSaying("picked")).toEqual([11]);
  await app.tap(12);
  await movesPlayed().toEqual(["12-16"]);
  // A typed move says where it is going, and that is not where the man on 21 can go.
  await app.page.keyboard.type("21-18\n");
  await status().toBe("No piece can make that move.");
});

test("the count towards the 40-move draw does not speak of kings alone", async () => {
  await app.setUp("B:WK32,21:BK2,4");
  // The last step leaves the loop, so that the position is a new one.
  const red = [2, ...Array(7).fill([6, 9, 5, 1]).flat(), 6, 10];
  const white = Array(4).fill([32, 28, 24, 19, 23, 18, 22, 26, 31, 27]).flat();
  for (let turn = 0; turn < 30; turn++) {
    for (const tour of [red, white]) {
      const { revision } = await app.game();
      await app.invoke("play_move", { revision, notation: `${tour[turn]}-${tour[turn + 1]}` });
    }
  }
  await app.reload();
  await expect
    .poll(() => app.text(".warning"))
    .toBe("30 of 40 moves to a draw: no jump or man moved");
});

test("at 200% text, a warning and the square numbers are twice the size", async () => {
  await app.setUp("B:W21,23,30,32:B1,3,12,14", { level: 5 });
  const sizesWith = async (textSize) => {
    await app.invoke("save_settings", { settings: { textSize } });
    await app.reload();
    await app.locate("Take it back");
    return app.evaluate(() =>
      ["[aria-label=Coach] p", "[data-square] .number"].map((selector) =>
        Number.parseFloat(getComputedStyle(document.querySelector(selector)).fontSize),
      ),
    );
  };
  await app.invoke("save_settings", { settings: { coachMode: true, squareNumbers: true } });
  await app.invoke("play_move", { revision: (await app.game()).revision, notation: "14-17" });
  const normal = await sizesWith("normal");
  expect(await sizesWith("largest")).toEqual(normal.map((size) => 2 * size));
});

test("Study's engine stops when the app is hidden or the screen is left", async () => {
  const engine = () =>
    expect.poll(() => app.commands.findLast((name) => /start_analysis|stop_job/.test(name)));
  const becomes = (value) =>
    app.evaluate((value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await app.tap("Study");
  await engine().toBe("start_analysis");
  await becomes("hidden");
  await engine().toBe("stop_job");
  await becomes("visible");
  await engine().toBe("start_analysis");
  await app.tap("Play");
  await engine().toBe("stop_job");
});
