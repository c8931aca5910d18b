import { expect, test } from "vitest";
import { withPhone } from "../support/touch-fixture";

let app;
withPhone((opened) => {
  app = opened;
});

const movesPlayed = () => expect.poll(() => app.moves());
const status = () => expect.poll(() => app.status());
const handIsEmpty = () => expect.poll(() => app.count(".carried svg")).toBe(0);

test("a finger drags a piece, sees where it will land, and gets a reply", async () => {
  await app.evaluate(() => {
    addEventListener("pointerdown", (event) => Object.assign(window, { seen: event.pointerType }));
  });
  const finger = await app.hold(11, 15);
  await expect.poll(() => app.count("[data-square='15'].hovered")).toBe(1);
  const box = await app.page.locator(".carried").boundingBox();
  expect(
    Math.hypot(box.x + box.width / 2 - finger.x, box.y + box.height / 2 - finger.y),
  ).toBeLessThan(2);
  await app.touch("End");
  await movesPlayed().toEqual(["11-15", expect.any(String)]);
  await expect.poll(() => app.board()).toEqual(await app.position());
  const page = await app.evaluate(() => [seen, scrollY, visualViewport.scale, `${getSelection()}`]);
  expect(page).toEqual(["touch", 0, 1, ""]);
});

test("taps pick, switch, clear and move", async () => {
  const offered = () => expect.poll(() => app.squaresSaying("move here"));
  await app.tap(11);
  await offered().toEqual([15, 16]);
  await app.tap(9);
  await offered().toEqual([13, 14]);
  await app.tap(20);
  await offered().toEqual([]);
  await app.tap(10, 14);
  await movesPlayed().toContain("10-14");
});

test("the piece lands without waiting for Rust", async () => {
  app.holdBack("play_move");
  await app.drag(11, 15);
  await expect.poll(async () => (await app.board())[15]).toBe("red-man");
});

test("the board says that it is busy until Rust has confirmed the move", async () => {
  const busyBoards = () => expect.poll(() => app.count("fieldset[aria-busy=true]"));
  const confirm = app.holdBack("play_move");
  await app.tap(11, 15);
  await busyBoards().toBe(1);
  confirm();
  await busyBoards().toBe(0);
});

test("a bad drop glides home and leaves the piece picked", async () => {
  const before = await app.board();
  await app.drag(11, 19);
  await handIsEmpty();
  expect([await app.board(), await app.squaresSaying("picked")]).toEqual([before, [11]]);
});

test.for([
  ["a cancelled pointer", () => app.touch("Cancel")],
  [
    "a lost focus",
    () => app.evaluate(() => dispatchEvent(new Event("blur"))).then(() => app.touch("End")),
  ],
])("%s leaves the board intact", async ([, interrupt]) => {
  const before = await app.board();
  await app.hold(11, 15);
  await interrupt();
  await handIsEmpty();
  expect([await app.board(), await app.moves()]).toEqual([before, []]);
  await app.drag(10, 14);
  await movesPlayed().toContain("10-14");
});

test("a second finger does not disturb a drag", async () => {
  const first = { ...(await app.hold(11, 15)), id: 0 };
  const second = { ...(await app.locate(9)), id: 1 };
  await app.touch("Start", first, second);
  await app.touch("End", second);
  expect(await app.squaresSaying("picked")).toEqual([11]);
  await app.touch("End");
  await movesPlayed().toContain("11-15");
});

test("a hand resting off the board blocks neither the board nor the buttons", async () => {
  await app.setUp("B:W21-32:B1-12");
  const hand = { x: 4, y: 4, id: 0 };
  await app.touch("Start", hand);
  app.press = async (point) => {
    await app.touch("Start", hand, { ...point, id: 1 });
    await app.touch("End", { ...point, id: 1 });
  };
  await app.tap(11, 15);
  await movesPlayed().toEqual(["11-15"]);
  await app.tap("Undo");
  await movesPlayed().toEqual([]);
});

test("a chain goes hop by hop, dims what it jumps, and can be cancelled", async () => {
  await app.setUp("B:W14,23,32:B9");
  await app.tap(9, 18);
  await expect.poll(() => app.count("[data-square='14'] .dimmed")).toBe(1);
  await app.tap("Cancel");
  await expect.poll(() => app.board()).toEqual(await app.position());
  await app.drag(9, 18);
  await app.drag(18, 27);
  await movesPlayed().toEqual(["9x18x27"]);
  await expect.poll(() => app.count(".taken.fallen")).toBe(2);
});

test("a king's circle is played hop by hop", async () => {
  await app.setUp("B:W14,15,22,23:BK10");
  await app.tap(10, 17, 26, 19, 10);
  await movesPlayed().toEqual(["10x17x26x19x10"]);
  expect(await app.board()).toEqual({ 10: "red-king" });
});

test("a move tried during the computer's turn is not queued", async () => {
  const letComputerMove = app.holdBack("computer_move");
  await app.drag(9, 13);
  await status().toMatch(/thinking/);
  await app.drag(12, 16);
  letComputerMove();
  await movesPlayed().toHaveLength(2);
  await status().not.toMatch(/thinking/);
  await handIsEmpty();
  expect([(await app.board())[12], (await app.moves()).length]).toEqual(["red-man", 2]);
});
