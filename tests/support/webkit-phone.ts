// The built page in WebKitGTK at a phone's size: the nearest thing on Linux to an iPhone's web view.
//
// WebKitGTK cannot pretend to be a phone. So the page is served to the benchmark's bare window, with
// a phone's safe area and pointer written into its style sheets. Presses are still a mouse's.

import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { json, text } from "node:stream/consumers";
import { Key } from "selenium-webdriver";
import { BridgedPage } from "./bridged-page";
import { built, ROOT, scratchFolder, until } from "./programs";
import { AppWindow } from "./window";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/** Runs in the page before its own script, so it stands alone. */
function redirect() {
  const { fetch, matchMedia } = window;
  window.fetch = (address, options) =>
    fetch(address.replace("ipc://localhost", "/command"), options);
  window.matchMedia = (query) => matchMedia(query.replace("(pointer: coarse)", "all"));
  new EventSource("/reports").onmessage = ({ data }) => {
    const report = JSON.parse(data);
    window.__TAURI_INTERNALS__.callbacks.get(report.channel)?.(report);
  };
  addEventListener("error", ({ error }) => error && navigator.sendBeacon("/error", error));
}

const asOnAPhone = (css, safe) =>
  css
    .replace(/env\(safe-area-inset-(\w+)\)/g, (_, side) => `${safe[side]}px`)
    .replace(/\(pointer: ?coarse\)/g, "(width)")
    .replace(/\((pointer: ?fine|hover: ?hover)\)/g, "(width: 0)");

export async function launchWebKit() {
  // Without compositing, the driver takes no screenshot.
  const painting = { WEBKIT_DISABLE_COMPOSITING_MODE: process.env.SCREENSHOTS ? "0" : "1" };
  const browser = await AppWindow.prepare(built("examples/bare-window"), painting);
  await browser.launch();
  return browser;
}

export class WebKitPhone extends BridgedPage {
  static async open(browser, { width, height }, safe) {
    const app = Object.assign(new WebKitPhone(), { browser, safe });
    app.connect(scratchFolder());
    app.server = createServer((request, response) => app.serve(request, response));
    await once(app.server.listen(0, "127.0.0.1"), "listening");
    await browser.xdotool("windowsize", await browser.findWindow("Tauri App"), width, height);
    await browser.driver.get(`http://127.0.0.1:${app.server.address().port}/index.html`);
    const size = () => app.evaluate(() => `${innerWidth} ${innerHeight}`);
    await until("a phone's size", async () => (await size()) === `${width} ${height}`);
    return app.ready();
  }

  async close() {
    await this.browser.driver.get("about:blank");
    this.server.close().closeAllConnections();
    await this.disconnect();
  }

  async serve(request, response) {
    const [, route, command] = request.url.split("/");
    if (route === "command") {
      const answer = await this.answer(command, await json(request));
      const outcome = "error" in answer ? "error" : "ok";
      response.writeHead(200, { "content-type": "application/json", "tauri-response": outcome });
      response.end(JSON.stringify(answer[outcome]));
    } else if (route === "reports") {
      this.reports = response.writeHead(200, { "content-type": "text/event-stream" });
    } else if (route === "error") {
      this.errors.push(await text(request));
      response.end();
    } else {
      response.setHeader("content-type", TYPES[extname(request.url)] ?? "font/woff2");
      response.end(await this.file(request.url));
    }
  }

  async file(path) {
    const contents = await readFile(join(ROOT, "ui/dist", path));
    if (path.endsWith(".css")) return asOnAPhone(String(contents), this.safe);
    if (path.endsWith(".html"))
      return String(contents).replace("<head>", `<head><script>(${redirect})()</script>`);
    return contents;
  }

  deliver(report) {
    this.reports?.write(`data: ${JSON.stringify(report)}\n\n`);
  }

  evaluate(action, argument) {
    return this.browser.evaluate(action, argument);
  }

  reload() {
    return this.browser.reload();
  }

  /** The driver answers before the page has heard the click. */
  async press(point) {
    await this.browser.press(point);
    await this.nextFrame();
  }

  drag(from, to) {
    return this.tap(from, to);
  }

  /** Frames are slow here, and a new screen is scrolled to its old place only in its first. */
  async locate(target) {
    await super.locate(target);
    await this.nextFrame();
    return super.locate(target);
  }

  type(text) {
    return this.browser.type(text.replaceAll("\n", Key.ENTER));
  }

  async screenshot(path) {
    await writeFile(path, await this.browser.driver.takeScreenshot(), "base64");
  }
}
