// The real app in its real window, on a virtual screen, driven through WebKitGTK's WebDriver.

import { rmSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { Builder } from "selenium-webdriver";
import { Page } from "./page";
import { built, isolatedEnv, scratchFolder, startDisplay, startGroup, until } from "./programs";

async function freePort() {
  const server = createServer();
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

export class AppWindow extends Page {
  static async open() {
    const app = new AppWindow();
    app.folder = scratchFolder();
    app.display = await startDisplay(app.folder);
    return app.start();
  }

  async start() {
    const port = await freePort();
    const address = `http://127.0.0.1:${port}`;
    this.group = startGroup("WebKitWebDriver", [`--port=${port}`], {
      env: { ...isolatedEnv(this.display, this.folder), TAURI_WEBVIEW_AUTOMATION: "true" },
      log: join(this.folder, "app.log"),
    });
    await until("the driver", () => fetch(`${address}/status`).catch(() => false));
    this.driver = await new Builder()
      .usingServer(address)
      .withCapabilities({
        browserName: "wry",
        "webkitgtk:browserOptions": { binary: built("checkers-master") },
      })
      .build();
    return this.ready();
  }

  /** With no warning, as a phone or a power cut does. */
  async killAndRestart() {
    await this.group.kill();
    await this.start();
  }

  async close() {
    await this.group.kill();
    await this.display.stop();
    rmSync(this.folder, { recursive: true, maxRetries: 5 });
  }

  evaluate(action, argument = null) {
    return this.driver.executeScript(action, argument);
  }

  reload() {
    return this.driver.navigate().refresh();
  }

  press(point) {
    const actions = this.driver.actions({ async: true });
    return actions
      .move({ ...point, duration: 0 })
      .press()
      .release()
      .perform();
  }

  async drag(from, to) {
    const [start, end] = [await this.locate(from), await this.locate(to)];
    const middle = { x: (start.x + end.x) >> 1, y: (start.y + end.y) >> 1 };
    await this.driver
      .actions({ async: true })
      .move({ ...start, duration: 0 })
      .press()
      .move({ ...middle, duration: 0 })
      .move({ ...end, duration: 0 })
      .release()
      .perform();
  }

  fill(selector, text) {
    return this.driver.findElement({ css: selector }).sendKeys(text);
  }

  type(...keys) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }
}
