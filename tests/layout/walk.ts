// Goes through every screen. With SCREENSHOTS set to a folder, it also saves a picture of each.
// Each file of `scenes/` is a group, which starts in a new app and enters its scenes in order.
// One group at one size: npm run layout -- -t "review: phone,"
// LANGUAGES=es,fr shows each scene in those, in place of the look's own languages.

import { join } from "node:path";
import axe from "axe-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { launchChromium, SIZES, TouchScreen } from "../support/chromium";
import { controlFaults, textFaults } from "../support/layout-faults";
import { launchWebKit, WebKitPhone } from "../support/webkit-phone";
import { interpreterFor, wordFaults } from "./languages";

const GROUPS = import.meta.glob("./scenes/*.ts", { eager: true, import: "default" });

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const SAFE_AREAS = {
  // Android's status bar, and its three buttons.
  smallPhone: { ...NO_INSETS, top: 24, bottom: 48 },
  phone: { ...NO_INSETS, top: 59, bottom: 34 },
  phoneOnItsSide: { top: 0, right: 47, bottom: 21, left: 47 },
};

/** At the normal text size, these words are read without scrolling. */
const EXPLANATION = "[aria-label=Coach] .words";

/** Axe is slow. These two cover both layouts and both colour schemes. */
const AXE_SIZES = ["phone", "laptop"];

let [chromium, webKit] = [];
afterAll(async () => {
  await chromium?.close();
  await webKit?.close();
});

/** The ways to open the page. Each starts its browser when it is first needed. */
const ENGINES = {
  async Chromium(viewport, colorScheme, insets) {
    chromium ??= await launchChromium();
    const hasTouch = viewport.width < 1000;
    const options = { viewport, colorScheme, hasTouch, isMobile: hasTouch };
    const app = await TouchScreen.open(chromium, options);
    if (!hasTouch) {
      app.press = ({ x, y }) => app.page.mouse.click(x, y);
      app.drag = (from, to) => app.tap(from, to);
    }
    await app.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    return app;
  },
  async WebKit(viewport, theme, insets) {
    webKit ??= await launchWebKit();
    const app = await WebKitPhone.open(webKit, viewport, insets);
    await app.invoke("save_settings", { settings: { theme } });
    return app;
  },
};

export async function open(size, colorScheme, textSize, engine = "Chromium") {
  const safe = SAFE_AREAS[size] ?? NO_INSETS;
  const app = await ENGINES[engine](SIZES[size], colorScheme, safe);
  onTestFinished(() => app.close());
  await app.invoke("save_settings", { settings: { textSize, animation: "off" } });
  await app.reload();
  await app.ready();
  const mayScroll = textSize !== "normal";
  const whole = mayScroll ? undefined : EXPLANATION;
  const faults = async () => [
    ...(await app.evaluate(controlFaults, { safe, mayScroll })),
    ...(await app.evaluate(textFaults, { safe, whole })),
  ];
  return { app, faults };
}

/** WebKitGTK's driver exists on Linux only. */
export const testIn = (engine) => test.skipIf(engine === "WebKit" && process.platform !== "linux");

/**
 * Adds a test of each group in each of these looks: a size, a colour scheme, a text size, and any
 * languages besides English.
 */
export function testScenes(looks, engine = "Chromium") {
  const groups = Object.keys(GROUPS).map((file) => file.match(/([\w-]+)\.ts$/)[1]);
  const cases = groups.flatMap((group) =>
    looks.map(([size, scheme, text, languages = []]) => [
      group,
      size,
      scheme,
      text,
      engine,
      languages,
    ]),
  );
  testIn(engine).for(cases)("%s: %s, %s, %s text, in %s", walk);
}

async function walk([group, size, colorScheme, textSize, engine, others]) {
  const { app, faults } = await open(size, colorScheme, textSize, engine);
  const [isChromium, speak] = [engine === "Chromium", interpreterFor(app)];
  const languages = process.env.LANGUAGES?.split(",") ?? ["en", ...others];
  for (const [name, enter] of Object.entries(GROUPS[`./scenes/${group}.ts`])) {
    await enter(app);
    for (const language of languages) {
      await speak(language);
      if (process.env.SCREENSHOTS) {
        const file = [name, size, isChromium ? colorScheme : "webkit", textSize, language].join(
          "-",
        );
        await app.screenshot(join(process.env.SCREENSHOTS, `${file}.png`));
      }
      const found = [...(await faults()), ...(await wordFaults(app, language))];
      expect.soft(found, `${name}, in ${language}`).toEqual([]);
    }
    await speak("en");
    if (isChromium && textSize === "normal" && AXE_SIZES.includes(size))
      expect.soft(await axeFaults(app), name).toEqual([]);
  }
  expect(app.errors).toEqual([]);
}

async function axeFaults(app) {
  if (!(await app.evaluate(() => "axe" in window))) await app.evaluate(axe.source);
  const { violations } = await app.evaluate(() => window.axe.run({ preload: false }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
