// The app's real commands in a program of their own, with no window.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { built } from "./programs";

/** `call` gives `{ ok }` or `{ error }`, and `onReport` hears what is sent on channels. */
export function startBridge(folder, onReport = () => {}, env = {}) {
  const child = spawn(built("examples/bridge"), {
    env: { ...process.env, LANGUAGE: "en", ...env, CHECKERS_DATA_DIR: folder },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  const waiting = new Map();
  let requests = 0;
  createInterface({ input: child.stdout }).on("line", (line) => {
    let answer;
    try {
      answer = JSON.parse(line);
    } catch (error) {
      // A kill can cut the last line short.
      if (child.killed) return;
      throw error;
    }
    if ("channel" in answer) return onReport(answer);
    waiting.get(answer.id)(answer);
    waiting.delete(answer.id);
  });
  child.stdin.on("error", (error) => {
    if (!child.killed) throw error;
  });
  const call = (command, args = {}) =>
    new Promise((done) => {
      waiting.set(++requests, done);
      child.stdin.write(`${JSON.stringify({ id: requests, command, args })}\n`);
    });
  const kill = () => {
    child.kill("SIGKILL");
    return closed;
  };
  return { call, kill, pid: child.pid };
}
