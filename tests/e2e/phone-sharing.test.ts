// What the page offers when Rust says that it is on a phone, and what it hands to the share sheet.

import { expect, test } from "vitest";
import { SIZES } from "../support/chromium";
import { controlFaults, textFaults } from "../support/layout-faults";
import { withPhone } from "../support/touch-fixture";

let app;
withPhone((opened) => {
  app = opened;
});

async function runOn(system) {
  app.standIn("system", () => ({ ok: system }));
  await app.reload();
  await app.ready();
}

/** The arguments of each call of this command, which opens nothing. */
function callsOf(command) {
  const calls = [];
  app.standIn(command, (_, args) => {
    calls.push(args);
    return { ok: null };
  });
  return calls;
}

test("a position is shared as a picture and as text", async () => {
  const [pictures, texts] = [callsOf("share_picture"), callsOf("share_text")];
  await runOn("android");
  await app.tap("Study", "More", "Share", "Share picture");
  await expect.poll(() => pictures.length).toBe(1);
  expect(Buffer.from(pictures[0].png).toString("latin1", 1, 4)).toBe("PNG");
  expect(await app.text("dialog")).not.toContain("Copy picture");
  await app.tap("Share FEN");
  await expect.poll(() => texts).toEqual([{ text: (await app.invoke("current_study")).fen }]);
});

test("games are shared as a file", async () => {
  const shared = callsOf("share_games");
  await app.invoke("import_text", { text: "11-15 *\n\n9-13 *", progress: "__CHANNEL__:1" });
  await runOn("ios");
  await app.tap("Games", "Export");
  await expect.poll(() => app.text("dialog")).toContain("2 games");
  await app.tap("Share");
  await expect.poll(() => shared[0]?.chosen.length).toBe(2);
});

test.each([
  ["android", "Google account", "Share the error log", "share_error_log"],
  ["ios", "iCloud", "Share the error log", "share_error_log"],
  ["desktop", "sends nothing", "Save the error log", "save_error_log"],
])("About on %s says what is sent, and offers the log", async (system, sent, offer, command) => {
  const offered = callsOf(command);
  await runOn(system);
  await app.tap("Settings");
  // Its arrival moves what is below it.
  await app.locate("Build");
  await app.tap("About");
  await expect.poll(() => app.text("main")).toContain(sent);
  expect(await app.text("main")).not.toContain("error log");

  await app.invoke("log_error", { text: "a fault" });
  await app.tap("Play", "Settings", "About", offer);
  await expect.poll(() => offered.length).toBe(1);
});

test("what only a phone shows fits a small one, in the largest text", async () => {
  await app.invoke("save_settings", { settings: { textSize: "largest", animation: "off" } });
  await app.invoke("import_text", { text: "11-15 *", progress: "__CHANNEL__:1" });
  await app.invoke("log_error", { text: "a fault" });
  await app.page.setViewportSize(SIZES.smallPhone);
  await runOn("android");
  const safe = { top: 0, right: 0, bottom: 0, left: 0 };
  for (const [way, last] of [
    [["Study", "More", "Share"], "Share FEN"],
    [["Close", "Games", "Export"], "Share"],
    [["Close", "Settings", "About"], "Share the error log"],
  ]) {
    await app.tap(...way);
    await app.locate(last);
    expect(await app.evaluate(controlFaults, { safe, mayScroll: true }), last).toEqual([]);
    expect(await app.evaluate(textFaults, { safe }), last).toEqual([]);
  }
});
