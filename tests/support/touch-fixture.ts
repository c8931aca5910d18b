import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { launchChromium, TouchScreen } from "./chromium";

/** Hands `use` a fresh app on a phone for each test, and fails any test that logs an error. */
export function withPhone(use, options) {
  let browser;
  let app;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());
  beforeEach(async () => {
    app = await TouchScreen.open(browser, options);
    use(app);
  });
  afterEach(async () => {
    await app.close();
    expect(app.errors).toEqual([]);
  });
}
