// What a test can see and do in the page, whichever browser shows it.

import { until } from "./programs";
import { worded } from "./words";

export class Page {
  /** Subclasses give `evaluate(function, argument)`, `press(point)` and `reload()`. */

  async invoke(command, args = {}) {
    const answer = await this.evaluate(
      ([command, args]) => window.__TAURI_INTERNALS__.invoke(command, args),
      [command, args],
    );
    return worded(answer);
  }

  game() {
    return this.invoke("current_game");
  }

  /** The pieces on screen, by square. */
  board() {
    return this.evaluate(() =>
      Object.fromEntries(
        [...document.querySelectorAll("[data-piece]")].map(({ dataset }) => [
          dataset.square,
          dataset.piece,
        ]),
      ),
    );
  }

  /** Rust's position, in the same form. */
  async position() {
    const { pieces } = (await this.game()).frames.at(-1);
    return Object.fromEntries(pieces.map(({ square, piece }) => [square, piece]));
  }

  /** Rust's moves. */
  async moves() {
    return (await this.game()).frames.slice(1).map((frame) => frame.lastMove.notation);
  }

  text(selector) {
    return this.evaluate(
      (selector) => document.querySelector(selector)?.innerText ?? null,
      selector,
    );
  }

  count(selector) {
    return this.evaluate((selector) => document.querySelectorAll(selector).length, selector);
  }

  nextFrame() {
    return this.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
    );
  }

  status() {
    return this.text("[data-status]");
  }

  /** The squares whose spoken name has these words. */
  squaresSaying(words) {
    return this.evaluate(
      (words) =>
        [...document.querySelectorAll(`[data-square][aria-label*="${words}"]`)].map((square) =>
          Number(square.dataset.square),
        ),
      words,
    );
  }

  /**
   * The centre of a square, given its number, or of a control, once it can be pressed. A control is
   * given by its name, or by some of its words as `{ saying }`.
   */
  locate(target) {
    const find = (target) => {
      const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
      const nameOf = (control) =>
        control.ariaLabel ??
        (control.innerText.trim() || control.querySelector("[aria-label]")?.ariaLabel) ??
        "";
      const isWanted = (name) =>
        target.saying ? name.includes(target.saying) : name.trim().split("\n")[0] === target;
      const element =
        typeof target === "number"
          ? scope.querySelector(`[data-square="${target}"]:not([aria-busy=true] *)`)
          : [...scope.querySelectorAll("button:enabled:not([inert] *), label")].find(
              (control) => isWanted(nameOf(control)) && control.getClientRects().length > 0,
            );
      if (!element || scope.getAnimations().some((each) => each.effect.target === scope))
        return null;
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    return until(target.saying ?? target, () => this.evaluate(find, target));
  }

  /** By the menu's key, which works on every screen. A phone has no tab for it. */
  async openSettings() {
    await until("no sheet", async () => (await this.count("dialog[open]")) === 0);
    await until("the app", () => this.count("nav"));
    await this.evaluate(() =>
      dispatchEvent(new KeyboardEvent("keydown", { key: ",", ctrlKey: true })),
    );
    await until("Settings", async () => (await this.text("h1")) === "Settings");
  }

  /**
   * Presses squares and controls in turn, never fast enough to be a double tap. "Settings" opens
   * that screen from wherever the test is, and `{ saying: "Settings" }` presses a button.
   */
  async tap(...targets) {
    for (const target of targets) {
      if (target === "Settings") {
        await this.openSettings();
        this.lastControlAt = Date.now();
        continue;
      }
      if (typeof target !== "number") {
        await until("a pause", () => Date.now() - (this.lastControlAt ?? 0) > 400);
      }
      // Found after the pause, since a screen may still be filling in.
      await this.press(await this.locate(target));
      if (typeof target !== "number") this.lastControlAt = Date.now();
    }
  }

  /** Types over all that is in a field, in the top sheet if one is open. */
  write(selector, text) {
    const replace = ([selector, text]) => {
      const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
      const field = scope.querySelector(selector);
      field?.focus();
      field?.select();
      return field && document.execCommand("insertText", false, text);
    };
    return until(selector, () => this.evaluate(replace, [selector, text]));
  }

  async ready() {
    await until("the board", async () => (await this.count("[data-square]")) === 32);
    return this;
  }

  async setUp(fen, setup = { twoPlayers: true }) {
    await this.invoke("new_game", { setup, start: { kind: "position", fen } });
    await this.reload();
    await this.ready();
  }
}
