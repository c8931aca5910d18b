// What joins the Rust to Android's Kotlin and XML. No compiler sees both sides.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/programs";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const android = (path) => read(`gen/android/app/src/main/${path}`);
const rust = (path) => read(`src-tauri/src/platform/${path}`);
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const manifest = android("AndroidManifest.xml");

test("Rust calls the Kotlin by its own class, commands and arguments", () => {
  const calls = rust("files/android.rs");
  const [, namespace, name] = calls.match(/register_android_plugin\("(.*?)", "(.*?)"\)/);
  const kotlin = android(`java/${namespace.replaceAll(".", "/")}/${name}.kt`);
  expect(kotlin).toContain(`package ${namespace}\n`);
  expect(kotlin).toContain(`@TauriPlugin\nclass ${name}(private val activity: Activity)`);

  const called = [...calls.matchAll(/call\(\S+, "(\w+)", json!\((.*)/g)].map(
    ([, command, json]) => `${command}(${all(json, /"(\w+)":/g)})`,
  );
  const offered = kotlin
    .split("@Command")
    .slice(1)
    .map((body) => `${body.match(/fun (\w+)/)[1]}(${all(body, /getString\("(\w+)"\)/g)})`);
  expect(called).toContain("copy(from,to)");
  expect(new Set(called)).toEqual(new Set(offered));
});

test("other apps can be given the outgoing files, and no others", () => {
  const [folder] = all(rust("files/outgoing.rs"), /const FOLDER: &str = "(\w+)"/g);
  const paths = all(android("res/xml/file_paths.xml"), /<(\S+-path .*?) \/>/g);
  expect(paths).toEqual([`cache-path name="${folder}" path="${folder}/"`]);
  expect(manifest).toMatch(/authorities="\$\{applicationId\}\.fileprovider"/);
});

test("every backup by a phone leaves out the same folders, and none of the player's data", () => {
  const onIos = all(rust("icloud.rs").match(/const LEFT_OUT.*/)[0], /"(\w+)"/g);
  expect(onIos).toEqual(["backups", "cache", "damaged", "endgames", "logs", "scratch"]);
  const rules = (attribute) =>
    android(`res/${manifest.match(`android:${attribute}="@(.*?)"`)[1]}.xml`);
  const newer = rules("dataExtractionRules");
  const sections = [
    rules("fullBackupContent"),
    ...["cloud-backup", "device-transfer"].map((tag) => newer.match(`<${tag}>[^]*</${tag}>`)[0]),
  ];
  for (const section of sections) {
    // One of these would leave out everything that it does not name.
    expect(section).not.toContain("<include");
    const leftOut = all(section, /<exclude domain="root" path="(.*?)"/g);
    expect(leftOut).toEqual([...onIos, "app_textures", "app_webview"]);
  }
});

test("Android offers the folders of locales/ as the app's languages, and Rust hears the choice", () => {
  const gradle = read("gen/android/app/build.gradle.kts");
  const [folder] = all(gradle, /file\("(.*?)"\)\.listFiles/g);
  expect(join(ROOT, "gen/android/app", folder)).toBe(join(ROOT, "locales"));
  const [written] = all(gradle, /resources\.file\("(.*?)\.xml"\)/g);
  expect(manifest).toContain(`android:localeConfig="@${written}"`);

  const [variable] = all(rust("language.rs"), /const ANDROIDS_CHOICE: &str = "(\w+)"/g);
  const activity = android("java/org/checkersmaster/checkers/MainActivity.kt");
  expect(activity.split("super.onCreate")[0]).toContain(`Os.setenv("${variable}"`);
});
