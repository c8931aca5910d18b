// Facts that the installers need, which no compiler checks.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/programs";

const read = (path) => readFileSync(resolve(ROOT, path), "utf8");
const config = JSON.parse(read("tauri.conf.json"));
const { packages } = JSON.parse(
  execFileSync("cargo", ["metadata", "--locked", "--format-version=1"], { maxBuffer: 1 << 28 }),
);
const crate = (name) => packages.find((each) => each.name === name);

test("every copy of the version is Cargo's", () => {
  const { version } = crate("checkers-master");
  expect(config.version).toBe(version);
  const newest = read("src-tauri/packaging/linux/metainfo.xml").match(/<release version="(.*?)"/);
  expect(newest[1]).toBe(version);
});

test("iOS is told the scene delegate that the locked tao registers", () => {
  const scene = read(join(crate("tao").manifest_path, "../src/platform_impl/ios/scene.rs"));
  const [, delegate] = scene.match(/#\[name = "(\w+)"\]/);
  const plist = read(config.bundle.iOS.infoPlist).replace(/\s/g, "");
  expect(plist).toContain("<key>UIApplicationSceneManifest</key>");
  expect(plist).toContain(`<key>UISceneDelegateClassName</key><string>${delegate}</string>`);
});

test("Android has no file associations, for Tauri would write them into our manifest", () => {
  expect(JSON.parse(read("tauri.android.conf.json")).bundle.fileAssociations).toBeNull();
  const manifest = read("gen/android/app/src/main/AndroidManifest.xml");
  for (const { mimeType } of config.bundle.fileAssociations) expect(manifest).toContain(mimeType);
});

test("no window obeys a browser's keys", () => {
  expect(config.app.windows.map((window) => window.browserAcceleratorKeys)).toEqual([false]);
});
