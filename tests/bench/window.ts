// The app beside a bare Tauri window: start-up, memory, idle processor use, dragging and stopping.

import { closeSync, openSync, readdirSync, readFileSync, readSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import {
  built,
  isolatedEnv,
  scratchFolder,
  startDisplay,
  startGroup,
  until,
} from "../support/programs";
import { AppWindow } from "../support/window";

const ROUNDS = 25;
/** Another build of the app, such as the last release, to start in turn with this one. */
const BASELINE = process.env.CHECKERS_BASELINE;
const IDLE_SECONDS = 5;

const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** Memory (PSS, MiB) and processor time (ms) of a process group, less any WebDriver. */
function usage(group) {
  const total = { memory: 0, processor: 0 };
  for (const pid of readdirSync("/proc").filter(Number)) {
    try {
      const [name, rest] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ");
      const fields = rest.split(" ").map(Number);
      if (fields[2] !== group.child.pid || name.endsWith("WebKitWebDriver")) continue;
      total.processor += (fields[11] + fields[12]) * 10;
      total.memory +=
        readFileSync(`/proc/${pid}/smaps_rollup`, "utf8").match(/Pss: +(\d+)/)[1] / 1024;
    } catch (error) {
      if (error.code !== "ENOENT" && error.code !== "ESRCH") throw error;
    }
  }
  return total;
}

/** Whether a colour is anywhere on a few rows of the virtual screen, which is 1920 by 1200. */
function screenShows(folder, isWanted) {
  const screen = openSync(join(folder, "Xvfb_screen0"));
  const row = Buffer.alloc(1920 * 4);
  readSync(screen, row, 0, 100, 0);
  const pixelsStart = row.readUInt32BE(0) + row.readUInt32BE(76) * 12;
  let found = false;
  for (let y = 520; y < 920 && !found; y += 40) {
    readSync(screen, row, 0, row.length, pixelsStart + y * row.length);
    for (let x = 0; x < row.length; x += 32) found ||= isWanted(row[x + 2], row[x + 1], row[x]);
  }
  closeSync(screen);
  return found;
}

/** From starting the program to its colour being on the screen, and its memory once settled. */
async function launch(program, isWanted, display, folder, env = {}) {
  await until("a clear screen", () => !screenShows(folder, isWanted));
  const start = performance.now();
  const group = startGroup(program, [], {
    env: { ...isolatedEnv(display, folder), ...env },
    log: join(folder, "app.log"),
  });
  try {
    await until(program, () => screenShows(folder, isWanted), 4);
    const startUp = performance.now() - start;
    await wait(1000);
    return { startUp, memory: usage(group).memory };
  } finally {
    await group.kill();
  }
}

async function compareLaunches() {
  const folder = scratchFolder();
  const display = await startDisplay(folder);
  const isMagenta = (r, g, b) => r > 250 && g < 5 && b > 250;
  // The page listens to the pointer before it first paints a piece.
  const isRedPiece = (r, g, b) => r > 150 && g < 80 && b < 70;
  const emulatedGpu = { WEBKIT_DISABLE_COMPOSITING_MODE: "0" };
  const ownData = { CHECKERS_DATA_DIR: join(folder, "baseline") };
  const bareWindow = built("examples/bare-window");
  const runs = { app: [], baseline: [], bare: [], tuned: [] };
  try {
    for (let round = 0; round < ROUNDS; round++) {
      runs.app.push(await launch(built("checkers-master"), isRedPiece, display, folder));
      if (BASELINE)
        runs.baseline.push(await launch(BASELINE, isRedPiece, display, folder, ownData));
      runs.bare.push(await launch(bareWindow, isMagenta, display, folder, emulatedGpu));
      runs.tuned.push(await launch(bareWindow, isMagenta, display, folder));
    }
  } finally {
    await display.stop();
    rmSync(folder, { recursive: true, maxRetries: 5 });
  }
  const median = (who, what) =>
    quantile(
      runs[who].map((run) => run[what]),
      0.5,
    );
  const [time, memory] = [median("app", "startUp"), median("app", "memory")];
  console.log(`The app: ${time.toFixed()} ms to start, ${memory.toFixed()} MiB`);
  for (const [who, name] of [
    ...(BASELINE ? [["baseline", "The baseline"]] : []),
    ["bare", "A bare window"],
    ["tuned", "A bare window that paints as the app does"],
  ]) {
    const [ownTime, ownMemory] = [median(who, "startUp"), median(who, "memory")];
    const beside = `${(time / ownTime).toFixed(2)} times, ${(memory - ownMemory).toFixed()} MiB more`;
    console.log(`${name}: ${ownTime.toFixed()} ms, ${ownMemory.toFixed()} MiB. The app: ${beside}`);
  }
}

/** Swings a piece about for most of a second, and reports the gaps between frames. */
async function timeDrag(app, label) {
  const { x, y } = await app.locate(12);
  const actions = app.driver.actions({ async: true }).move({ x, y, duration: 0 }).press();
  for (let step = 1; step <= 40; step++)
    actions.move({ x: x + step * 6, y: y - step * 2, duration: 16 });
  await app.evaluate(() => {
    window.frameTimes = [];
    const tick = (time) => {
      const isHeld = document.querySelector(".grabbing") !== null;
      if (isHeld) window.frameTimes.push(time);
      if (isHeld || window.frameTimes.length === 0) requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  });
  await actions.move({ x, y, duration: 0 }).release().perform();
  const times = await app.evaluate(() => window.frameTimes);
  const gaps = times.slice(1).map((time, i) => time - times[i]);
  const [median, slow] = [quantile(gaps, 0.5).toFixed(), quantile(gaps, 0.95).toFixed()];
  console.log(
    `Drag ${label}: a frame every ${median} ms, 95% within ${slow} ms (${gaps.length} frames)`,
  );
}

/** How long after Undo is sent a full-strength search gives up. */
async function timeStop(app) {
  const { revision, legalMoves } = await app.game();
  const request = { revision, notation: legalMoves[0].notation };
  return app.evaluate(async (request) => {
    const { invoke } = window.__TAURI_INTERNALS__;
    const { revision } = await invoke("play_move", request);
    const search = invoke("computer_move", { revision, pauseMs: 0 }).then(
      () => Number.NaN,
      () => performance.now(),
    );
    await new Promise((done) => setTimeout(done, 200));
    const start = performance.now();
    await invoke("undo");
    return (await search) - start;
  }, request);
}

async function measurePlay() {
  const app = await AppWindow.open();
  try {
    // Out of any opening book, so that the computer really searches.
    await app.setUp("B:W19,21,22,25-30,32,K31:B1-4,6-12", { level: 10 });
    await timeDrag(app, "on the player's turn");
    await app.drag(9, 13);
    await timeDrag(app, "while the computer thinks");
    await until("the reply", async () => !(await app.game()).computerToMove);
    await wait(6000);
    const before = usage(app.group);
    await wait(IDLE_SECONDS * 1000);
    const after = usage(app.group);
    console.log(`Memory after a level 10 reply: ${after.memory.toFixed()} MiB`);
    console.log(
      `Idle: ${after.processor - before.processor} ms of processor time in ${IDLE_SECONDS} s`,
    );
    await app.invoke("undo");
    const stops = [];
    for (let round = 0; round < ROUNDS; round++) stops.push(await timeStop(app));
    console.log(`Undo stops the search in at most ${Math.max(...stops).toFixed()} ms`);
  } finally {
    await app.close();
  }
}

await compareLaunches();
await measurePlay();
