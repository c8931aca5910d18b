// The built page against MDN's data, for the oldest web views that docs/installing.md promises.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { lackingInCss } from "../support/compatibility/css";
import { lackingInJavaScript } from "../support/compatibility/javascript";
import { ROOT, scratchFolder } from "../support/programs";

/** What the page uses though some web view lacks it or has it in part, and why it does no harm there. */
const HARMLESS = {
  "-webkit-tap-highlight-color": "only touch screens highlight a tap",
  "-webkit-touch-callout": "only iOS has the callout that it turns off",
  "accent-color": "only the dot may lack contrast, and a chosen radio button is filled too",
  "text-size-adjust": "only iOS enlarges the text of a page that fits its screen",
  cursor: "a phone has no cursor",
  "overflow-anchor": "without it there is no anchoring to turn off",
  "overscroll-behavior": "it fails only where nothing overflows, and the app is fixed in place",
  "paint-order": "it fails only for HTML text",
  resize: "iOS has no handle to turn off",
  "scrollbar-color": "the system's colours serve",
  "scrollbar-width": "a bar is wider; one that must go is also hidden by ::-webkit-scrollbar",
  "text-wrap": "lines are only less even",
  "user-select: none": "MDN has the values for iOS's Safari, and not for its web view",
  "user-select: text": "the same",
  ".createPolicy": "Svelte first looks for Trusted Types",
  ".font": "a canvas's font is set, and never read back",
  "new ClipboardItem": "it is given a promise of a blob, which all take",
  ...Object.fromEntries(
    ["Instant", "PlainDate", "PlainDateTime", "PlainMonthDay", "PlainTime", "PlainYearMonth"].map(
      (name) => [`.${name}`, "Fluent first looks for Temporal"],
    ),
  ),
};

const folder = scratchFolder();
beforeAll(() => {
  const vite = join(ROOT, "node_modules/vite/bin/vite.js");
  execFileSync(process.execPath, [vite, "build", "ui", "--outDir", folder], {
    cwd: ROOT,
    env: { ...process.env, NODE_ENV: "production" },
    stdio: "pipe",
  });
}, 120_000);
afterAll(() => rmSync(folder, { recursive: true }));

function builtFiles(ending) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(ending));
  expect(names).not.toEqual([]);
  return names.map((name) => readFileSync(join(folder, name), "utf8"));
}

test("the page needs nothing that the oldest web views lack", () => {
  const bindings = readFileSync(join(ROOT, "ui/backend/commands.ts"), "utf8");
  const lacking = {
    ...lackingInCss(builtFiles(".css").join("\n")),
    ...lackingInJavaScript(builtFiles(".js"), bindings.match(/\w+(?=\??:)/g)),
  };
  const isHarmful = ([name]) => !(name in HARMLESS || name.split(": ")[0] in HARMLESS);
  expect(Object.fromEntries(Object.entries(lacking).filter(isHarmful))).toEqual({});
});

const WEBKIT = ["safari", "webview_ios"];
const CHROMIUM = ["edge", "webview_android"];
const ALL = [...CHROMIUM, ...WEBKIT];

test.for([
  ["a { field-sizing: content }", "field-sizing", ALL],
  ["a { backdrop-filter: none }", "backdrop-filter", WEBKIT],
  ["a { grid-template-rows: subgrid }", "grid-template-rows: subgrid", CHROMIUM],
  ["a { justify-content: safe end }", "justify-content: safe", ALL],
  ["a { color: light-dark(red, blue) }", "light-dark()", ALL],
  ["a { --pale: rgb(from red r g b / 50%) }", "rgb(from)", ALL],
  ["a { width: 2rcap }", "rcap", ALL],
  ["a:popover-open { top: 0 }", ":popover-open", ALL],
  ["a { b { top: 0 } }", "nesting", ALL],
  ["@starting-style { a { top: 0 } }", "@starting-style", ALL],
  ["@media (scripting: none) { a { top: 0 } }", "@media (scripting)", ALL],
])("newer CSS is caught: %s", ([css, name, views]) => {
  expect(lackingInCss(css)[name]).toEqual(views);
});

test.for([
  ["Object.groupBy(a, b)", ".groupBy", ALL],
  ["URL.canParse(a)", ".canParse", ALL],
  ["a.isSubsetOf(b)", ".isSubsetOf", ALL],
  ["a.checkVisibility()", ".checkVisibility", WEBKIT],
  ["a.values().map(b)", ".map", ALL],
  ["requestIdleCallback(a)", "requestIdleCallback", WEBKIT],
  ["new Intl.DurationFormat()", ".DurationFormat", CHROMIUM],
  ["navigator.share({ share: 1 })", ".share", ["webview_android"]],
  ["/[a--b]/v.test(a)", "the v flag", ALL],
  ["{ using a = b }", "using", ALL],
])("newer JavaScript is caught: %s", ([code, name, views]) => {
  expect(lackingInJavaScript([code])[name]).toEqual(views);
});

test("what they all have passes", () => {
  const css = "a:has(b) { width: 1cqw; -webkit-backdrop-filter: none; backdrop-filter: none }";
  expect(lackingInCss(css)).toEqual({});
  expect(lackingInJavaScript(["a.toSorted().map(b); ({ union() {} }).union()"])).toEqual({});
});
