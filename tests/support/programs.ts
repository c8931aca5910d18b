// Finding and ending the programs that the tests run.

import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, openSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");

export function built(name, profile = process.env.CHECKERS_PROFILE ?? "debug") {
  if (name === "checkers-master" && process.env.CHECKERS_APP) return process.env.CHECKERS_APP;
  const suffix = process.platform === "win32" ? ".exe" : "";
  const path = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", profile, name + suffix);
  if (!existsSync(path)) throw new Error(`${path} is not built: use cargo xtask`);
  return path;
}

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((dir) => join(dir, name))).find(existsSync);
}

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "checkers-"));

/**
 * Starts a program in its own process group, with its output in a file. A web view's processes can
 * outlive their parent and hold a pipe open, so `kill` ends the whole group.
 */
export function startGroup(program, args, { cwd, env = {}, log, pipes = [] }) {
  const output = openSync(log, "a");
  const child = spawn(program, args, {
    cwd,
    detached: true,
    env: { ...process.env, ...env },
    stdio: ["ignore", output, output, ...pipes],
  });
  const exited = new Promise((done) => child.on("exit", done));
  const kill = async (signal = "SIGKILL") => {
    try {
      process.kill(-child.pid, signal);
    } catch (error) {
      if (error.code !== "ESRCH") throw error;
    }
    await exited;
  };
  return { child, kill };
}

/** A virtual screen, whose pixels are also in the file `Xvfb_screen0` in `folder`. */
export async function startDisplay(folder) {
  const args = ["-displayfd", "3", "-screen", "0", "1920x1200x24", "-fbdir", folder, "-noreset"];
  const { child, kill } = startGroup("Xvfb", args, {
    log: join(folder, "xvfb.log"),
    pipes: ["pipe"],
  });
  const number = await new Promise((done) => child.stdio[3].once("data", done));
  return { name: `:${String(number).trim()}`, stop: () => kill("SIGTERM") };
}

/** Keeps an app under test off the real screen and out of the real home folder. */
export const isolatedEnv = (display, folder) => ({
  DISPLAY: display.name,
  GDK_BACKEND: "x11",
  LANGUAGE: "en",
  NO_AT_BRIDGE: "1",
  CHECKERS_DATA_DIR: join(folder, "data"),
  XDG_CONFIG_HOME: join(folder, "web-view"),
  XDG_DATA_HOME: join(folder, "web-view"),
});

/** A function that gives the same numbers from 0 to 1 for the same `SEED`. */
export function seededRandom() {
  let seed = Number(process.env.SEED ?? 1);
  return () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
}

export async function until(what, check, everyMs = 20) {
  const deadline = Date.now() + 60_000;
  while (Date.now() < deadline) {
    const value = await check();
    if (value) return value;
    await new Promise((done) => setTimeout(done, everyMs));
  }
  throw new Error(`gave up waiting for ${what}`);
}
