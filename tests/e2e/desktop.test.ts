import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { clipboardOf, putOnClipboard } from "../support/desktop";
import { atFriendsDevice } from "../support/friends";
import { built, scratchFolder, startGroup } from "../support/programs";
import { AppWindow } from "../support/window";

// WebKitGTK's driver exists on Linux only.
describe.skipIf(process.platform !== "linux")("the app on a desktop", () => {
  let app;
  let bus;
  let folder;
  beforeAll(async () => {
    folder = scratchFolder();
    const address = `unix:path=${join(folder, "bus")}`;
    // With no services, so that nothing else is started on it.
    const policy = '<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>';
    const config = `<listen>${address}</listen><policy context="default">${policy}</policy>`;
    writeFileSync(join(folder, "bus.xml"), `<busconfig>${config}</busconfig>`);
    const args = [`--config-file=${join(folder, "bus.xml")}`, "--print-address=3"];
    bus = startGroup("dbus-daemon", args, { log: join(folder, "bus.log"), pipes: ["pipe"] });
    await once(bus.child.stdio[3], "data");
    app = await AppWindow.open({ DBUS_SESSION_BUS_ADDRESS: address });
  });
  afterAll(async () => {
    await app?.close();
    await bus?.kill();
    rmSync(folder, { recursive: true });
  });

  const page = () => expect.poll(() => app.text("main"));

  async function press(...keys) {
    await app.xdotool("windowfocus", "--sync", await app.findWindow("Checkers Master"));
    await app.xdotool("key", "--delay", "150", ...keys);
  }

  function gameOf(player) {
    const file = join(folder, `${player} à 2.pdn`);
    writeFileSync(file, `[Black "${player}"] [White "Bo"] 11-15 23-18 *`);
    return file;
  }

  test("the menu and its keys act once each", async () => {
    await app.setUp("B:W21-32:B1-12");
    await app.drag(11, 15);
    await app.drag(23, 18);
    await expect.poll(() => app.moves()).toHaveLength(2);
    await press("ctrl+z");
    await expect.poll(() => app.text("[aria-current=step]")).toBe("11-15");
    await press("ctrl+3");
    await page().toContain("Puzzles");
    expect(await app.moves()).toEqual(["11-15"]);
    await press("alt+h", "a");
    await page().toMatch(/Version \d/);
  });

  test("a script that drives it can take a screenshot", async (context) => {
    const driven = await AppWindow.open({ WEBKIT_DISABLE_COMPOSITING_MODE: undefined });
    context.onTestFinished(() => driven.close());
    const picture = Buffer.from(await driven.driver.takeScreenshot(), "base64");
    expect(picture.toString("latin1", 1, 4)).toBe("PNG");
  });

  test("a second start hands its file to the first, and ends", async () => {
    const log = join(folder, "second.log");
    const { child } = startGroup(built("checkers-master"), [gameOf("Ann")], { env: app.env, log });
    expect(await once(child, "exit")).toEqual([0, null]);
    await page().toContain("Ann v Bo");
  });

  test("a friend's move comes by link, clipboard and file, and the answer is copied", async () => {
    const open = async (argument) => {
      const options = { env: app.env, log: join(folder, "second.log") };
      await once(startGroup(built("checkers-master"), [argument], options).child, "exit");
    };
    await atFriendsDevice("Ann", async (invoke) => {
      const { game } = await invoke("start_friend_game", { friend: "Bo", mySide: "red" });
      const sends = async (plies, notation) => {
        await invoke("act_in_friend_game", { game, plies, act: { kind: "move", notation } });
        const send = { game, plies: plies + 1, act: { kind: "send" } };
        return (await invoke("act_in_friend_game", send)).letter.text;
      };
      const answers = async (from, to) => {
        await expect.poll(() => app.count(`[data-square="${from}"].grabbable`)).toBe(1);
        await app.drag(from, to);
        await app.tap("Send my move");
        await expect.poll(() => app.text("dialog")).toContain("The message is copied");
        const text = String(await clipboardOf(app, "UTF8_STRING"));
        expect((await invoke("receive_message", { text, isVouched: false })).kind).toBe("played");
        return text;
      };

      await open((await sends(0, "9-13")).split("\n").at(-1));
      await page().toContain("played 9-13");
      const [copied, file] = [await answers(24, 20), join(folder, "mine.checkers-move")];
      await app.tap("Save as a file");
      await app.answerFileDialog("Save the move", file);
      await expect.poll(() => app.text("dialog")).toContain("Saved as");
      expect(readFileSync(file, "utf8")).toBe(copied);
      await app.tap("Done");

      const owner = await putOnClipboard(app, await sends(2, "5-9"));
      await app.tap("Paste the answer");
      await page().toContain("played 5-9");
      await owner.kill();
      await answers(28, 24);
      await app.tap("Done");

      writeFileSync(file, await sends(4, "1-5"));
      await open(file);
      await page().toContain("played 1-5");
    });
  });

  test("a backup brings back what was there", async () => {
    const file = join(folder, "mine.checkers-backup");
    await app.tap("Settings", "Walnut");
    // Its arrival moves what is below it.
    await app.locate("Build");
    await app.tap("Back up");
    await app.answerFileDialog("Back up", file);
    await page().toContain("Everything is saved in mine.checkers-backup");
    await app.tap("Tournament", "Play");
    await app.drag(22, 17);
    await expect.poll(() => app.moves()).toHaveLength(2);

    await app.tap("Settings");
    await app.locate("Build");
    await app.tap("Restore");
    await app.answerFileDialog("Restore", gameOf("Cy"));
    await expect.poll(() => app.text("dialog")).toContain("not a whole Checkers Master backup");
    await app.tap("OK", "Restore");
    await app.answerFileDialog("Restore", file);
    await app.tap("Replace everything instead", "Replace", "Done", "Play");
    await expect.poll(() => app.text("[aria-current=step]")).toBe("11-15");
    expect(await app.count("[data-board=walnut]")).toBe(1);
  });

  test("it reopens at the same size, with the file that it is given", async () => {
    const size = () => app.evaluate(() => `${innerWidth} by ${innerHeight}`);
    await app.xdotool("windowsize", await app.findWindow("Checkers Master"), "900", "700");
    await expect.poll(size).toMatch(/^900 by/);
    const left = await size();
    await press("ctrl+q");
    await expect
      .poll(() => readFileSync(join(app.folder, "data/window.json"), "utf8"))
      .toContain("900");
    await app.group.kill();
    await app.launch(gameOf("Di"));
    await page().toContain("Di v Bo");
    await expect.poll(size).toBe(left);
  });
});
