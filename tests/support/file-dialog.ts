// The system's file dialog is outside the page, so it is driven through the virtual screen.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { until } from "./programs";

/** Types a path into the dialog with this title, and accepts it. */
export async function answerFileDialog(app, title, path) {
  const env = { ...process.env, DISPLAY: app.display.name };
  const xdotool = (...args) => promisify(execFile)("xdotool", args, { env });
  const find = () =>
    xdotool("search", "--onlyvisible", "--name", `^${title}$`).then(
      ({ stdout }) => stdout.trim(),
      () => "",
    );
  const dialog = await until(title, find, 200);
  await xdotool("windowfocus", "--sync", dialog);
  await xdotool("key", "ctrl+l", "ctrl+a");
  await xdotool("type", path);
  // The dialog ignores Enter while it is still looking the path up.
  await until(
    `${title} to close`,
    async () => !(await find()) || !(await xdotool("key", "Return")),
    1000,
  );
}
