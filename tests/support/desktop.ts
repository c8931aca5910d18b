// What other programs do to the real window: dragging files on to it, and reading its clipboard.

import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { built, startGroup, until } from "./programs";

/** Points on the virtual screen: in the source's window, and in the middle of the app's. */
const [BESIDE, OVER] = [10, 600];

/** Drags files from another program, and holds them over the app until `drop` or `takeAway`. */
export async function holdFilesOver(app, ...files) {
  const log = join(app.folder, "drag-source.log");
  const source = startGroup(built("examples/drag-source"), files, { env: app.env, log });
  // A drag is heard only as the pointer moves.
  let moves = 0;
  const stirUntil = (place, isHovering) =>
    until("the drag", async () => {
      await app.xdotool("mousemove", place + (moves++ % 20), place);
      return (await app.text("body")).includes("Drop games or a backup") === isHovering;
    });
  await until("the source of the drag", () => app.findWindow("Files"), 200);
  await app.xdotool("mousemove", BESIDE, BESIDE, "mousedown", 1);
  await stirUntil(OVER, true);
  const release = async () => {
    await app.xdotool("mouseup", 1);
    await stirUntil(BESIDE, false);
    await source.kill();
  };
  return { drop: release, takeAway: () => stirUntil(BESIDE, false).then(release) };
}

/** What another program would paste, as this type. */
export async function clipboardOf(app, type) {
  const args = ["-out", "-selection", "clipboard", "-target", type];
  const options = { env: { ...process.env, ...app.env }, encoding: "buffer", maxBuffer: 1 << 24 };
  return (await promisify(execFile)("xclip", args, options)).stdout;
}

/** Copies a text as another program would. It is on offer until that program is killed. */
export async function putOnClipboard(app, text) {
  const [file, log] = ["copied.txt", "xclip.log"].map((name) => join(app.folder, name));
  writeFileSync(file, text);
  const args = ["-quiet", "-selection", "clipboard", file];
  const owner = startGroup("xclip", args, { env: app.env, log });
  await until("the copy", async () => String(await clipboardOf(app, "UTF8_STRING")) === text);
  return owner;
}
