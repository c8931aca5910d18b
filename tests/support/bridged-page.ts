// The built page in a browser, with its commands sent to the real Rust ones through the `bridge`
// program. A test can hold a command back, or answer in its place.

import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { startBridge } from "./bridge";
import { Page } from "./page";
import { until } from "./programs";

const channelIn = (args) => Number(JSON.stringify(args).match(/__CHANNEL__:(\d+)/)?.[1]);

const textsIn = (value) =>
  typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(textsIn);

export class BridgedPage extends Page {
  /** Subclasses give `deliver(report)`, and pass each of the page's commands to `answer`. */

  /** Whatever the page threw or logged as an error. */
  errors = [];
  heldBack = new Map();
  /** The name of each command called, in order. */
  commands = [];
  /** The texts that commands were given, which hold whatever the player wrote. */
  typed = [];

  connect(folder, env) {
    this.folder = folder;
    this.bridge = startBridge(folder, (report) => this.report(report), env);
  }

  async disconnect() {
    await this.bridge.kill();
    rmSync(this.folder, { recursive: true });
  }

  /** Gives `{ ok }` or `{ error }`. */
  async answer(command, args) {
    this.commands.push(command);
    this.typed.push(...textsIn(args));
    if (command === "listen") this.events = { channel: channelIn(args), sent: 0 };
    await this.heldBack.get(command);
    const opensDialog =
      ["back_up", "save_paper"].includes(command) || args?.source?.kind === "chosen";
    return this.bridge.call(command, opensDialog ? { ...args, chosenFile: this.chosenFile } : args);
  }

  /** Sends `{ channel, index, message }` to the page, unless it has since been reloaded or closed. */
  report(report) {
    if (report.channel === this.events?.channel) this.events.sent++;
    return this.deliver(report);
  }

  /** Sends the page an event in Rust's place. Rust's own later ones are then out of step. */
  async sendEvent(message) {
    await until("a listener for events", () => this.events);
    await this.report({ channel: this.events.channel, index: this.events.sent, message });
  }

  /** Answers a command in Rust's place. `answer` can report on the command's channel, or ask Rust. */
  standIn(name, answer) {
    const { call } = this.bridge;
    this.bridge.call = (command, args) => {
      if (command !== name) return call(command, args);
      const channel = channelIn(args);
      let index = 0;
      return answer((message) => this.report({ channel, index: index++, message }), args, call);
    };
  }

  /** No file dialog can open here, so this is what Back up, Restore and Print are given from now on. */
  chooseBackup(chosenFile) {
    this.chosenFile = chosenFile;
  }

  log() {
    const file = join(this.folder, "errors.log");
    return existsSync(file) ? readFileSync(file, "utf8") : "";
  }

  /** Delays a command until the function returned is called, to settle a race. */
  holdBack(command) {
    let release;
    this.heldBack.set(
      command,
      new Promise((done) => {
        release = done;
      }),
    );
    return release;
  }

  paste(text) {
    return this.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  }
}
