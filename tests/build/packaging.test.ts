// Facts that the installers need, which no compiler checks.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { LANGUAGES, messagesIn, wordsOf } from "../support/locales";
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
  expect(read("CHANGELOG.md").match(/^## (\S+)/m)[1]).toBe(version);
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
});

test.each(["pdn", "checkers-backup", "checkers-move"])(
  "every system opens a .%s file",
  (ending) => {
    // Windows, macOS and iOS are told from this.
    const { mimeType, exportedType } = config.bundle.fileAssociations.find(({ ext }) =>
      ext.includes(ending),
    );
    expect(exportedType.conformsTo).not.toEqual([]);

    const linux = (name) => read(`src-tauri/packaging/linux/${name}`);
    const types = linux("mime.xml").split("<mime-type ");
    expect(types.find((type) => type.includes(`"*.${ending}"`))).toContain(`type="${mimeType}"`);
    expect(linux("checkers-master.desktop").match(/^MimeType=.*/m)[0]).toContain(`${mimeType};`);
    expect(linux("metainfo.xml")).toContain(`<mediatype>${mimeType}<`);

    const filters = read("gen/android/app/src/main/AndroidManifest.xml").split("<intent-filter>");
    const filtersFor = (action) => filters.filter((each) => each.includes(`.${action}"`)).join();
    expect(filtersFor("VIEW")).toContain(`pathSuffix=".${ending}"`);
    for (const action of ["VIEW", "SEND"]) expect(filtersFor(action)).toContain(`"${mimeType}"`);
  },
);

test("every system hands a friend's link to the app", () => {
  const [, scheme] = read("crates/app/src/friends/code.rs").match(/SCHEME: &str = "(\w+)"/);
  // The bundler registers these on Windows and macOS, with no need of the plugin itself.
  expect(config.plugins["deep-link"].desktop.schemes).toEqual([scheme]);
  const launcher = read("src-tauri/packaging/linux/checkers-master.desktop");
  expect(launcher).toContain(`x-scheme-handler/${scheme};`);
  expect(launcher).toMatch(/^Exec=.* %U$/m);
  const plist = read(config.bundle.iOS.infoPlist).replace(/\s/g, "");
  expect(plist).toContain(`<key>CFBundleURLSchemes</key><array><string>${scheme}</string>`);
  const filters = read("gen/android/app/src/main/AndroidManifest.xml").split("<intent-filter>");
  expect(filters.find((each) => each.includes(`scheme="${scheme}"`))).toContain("BROWSABLE");
  expect(filters.filter((each) => each.includes('.SEND"')).join()).toContain('"text/plain"');
});

// Gradle reads `locales/` for itself. Every other list of languages is written out, and these
// tests say what a new language must add to each.
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const TRANSLATIONS = LANGUAGES.filter((language) => language !== "en");

test.for([config.bundle.iOS.infoPlist, config.bundle.macOS.infoPlist])(
  "%s has each language as a <string> under CFBundleLocalizations",
  (path) => {
    const plist = read(path).replace(/\s/g, "");
    const [, listed] = plist.match(/<key>CFBundleLocalizations<\/key><array>(.*?)<\/array>/);
    expect(all(listed, /<string>(.*?)</g).sort()).toEqual([...LANGUAGES].sort());
    expect(plist).toContain("<key>CFBundleDevelopmentRegion</key><string>en</string>");
  },
);

test.for(TRANSLATIONS)("Apple's systems have names for our files in %s", (language) => {
  const folder = `src-tauri/packaging/apple/${language}.lproj`;
  expect
    .soft(config.bundle.macOS.files, "add this to bundle.macOS.files in tauri.conf.json")
    .toMatchObject({ [`Resources/${language}.lproj`]: folder });
  const path = `${folder}/InfoPlist.strings`;
  const named = existsSync(resolve(ROOT, path)) ? all(read(path), /^"(.*)" = ".+";$/gm) : [];
  const english = config.bundle.fileAssociations.flatMap((type) => [type.name, type.description]);
  const advice = `${path} needs a line "English" = "translation"; for each of these`;
  expect(new Set(named), advice).toEqual(new Set(english));
});

// An MSI has one language, which is in its file's name, so that one stays English.
test("bundle.windows.nsis.languages in tauri.conf.json names each language, English first", () => {
  const names = new Intl.DisplayNames("en", { type: "language" });
  const { languages } = config.bundle.windows.nsis;
  expect(languages[0]).toBe("English");
  const missing = LANGUAGES.map((language) => names.of(language.split("-")[0])).filter(
    // NSIS has such names as PortugueseBR.
    (name) => !languages.some((listed) => listed.includes(name)),
  );
  expect(missing).toEqual([]);
  expect(languages).toHaveLength(LANGUAGES.length);
});

test.for(TRANSLATIONS)("Linux's launcher, software centre and file manager speak %s", (tag) => {
  const language = tag.replace("-", "_");
  const [launcher, metainfo, mime] = ["checkers-master.desktop", "metainfo.xml", "mime.xml"].map(
    (name) => `src-tauri/packaging/linux/${name}`,
  );
  const count = (path, text) => read(path).split(text).length - 1;
  for (const key of ["GenericName", "Comment", "Keywords"]) {
    const line = `${key}[${language}]=`;
    expect.soft(count(launcher, `\n${line}`), `${launcher} needs a line ${line}…`).toBe(1);
  }
  const listed = `<lang>${language}</lang>`;
  expect.soft(count(metainfo, listed), `${metainfo} needs ${listed}`).toBe(1);
  for (const [path, element] of [
    [metainfo, "summary"],
    [metainfo, "p"],
    [metainfo, "li"],
    [mime, "comment"],
  ]) {
    const translated = `<${element} xml:lang="${language}">`;
    expect
      .soft(count(path, translated), `${path} needs a ${translated} after each <${element}>`)
      .toBe(count(path, `<${element}>`));
  }
});

/** The text of each message of a language that has no arguments, by its id. */
function plainMessages(language, ...names) {
  const { files } = wordsOf(language);
  const messages = messagesIn(Object.fromEntries(names.map((name) => [name, files[name]])));
  return new Map(messages.map(({ id, message }) => [id, message.value.elements[0].value]));
}

test.for(LANGUAGES)("file names and the CSV's separator are usable in %s", (language) => {
  const messages = plainMessages(language, "dialogs", "paper");
  const names = [...messages].filter(([id]) => /^\w+-file-/.test(id));
  expect(names).not.toEqual([]);
  expect(names.filter(([, name]) => !/^[\p{L}-]+$/u.test(name))).toEqual([]);
  expect([",", ";"]).toContain(messages.get("paper-csv-separator"));
});

test.for(LANGUAGES)("each item of a menu has an Alt key of its own in %s", (language) => {
  const messages = plainMessages(language, "menu");
  for (const menu of [
    "file edit view help",
    "new-game import settings quit",
    "undo redo",
    "play learn puzzles games study flip full-screen",
    "how-to-play about",
  ]) {
    const items = menu.split(" ").map((id) => messages.get(`menu-${id}`));
    const keys = items.flatMap((item) => all(item.toLowerCase(), /&(\p{L})/gu));
    expect.soft(new Set(keys).size, items.join(", ")).toBe(items.length);
  }
});

test.each(["dev", "release"])("no macro is stripped in %s, for macOS 27's sake", (profile) => {
  // Cargo settles this late, and shows what it settled only through an unstable flag.
  const plan = `build --locked --workspace --profile ${profile} --unit-graph -Zunstable-options`;
  const env = { ...process.env, RUSTC_BOOTSTRAP: "1" };
  const { units } = JSON.parse(execFileSync("cargo", plan.split(" "), { env, maxBuffer: 1 << 28 }));
  const macros = units.filter(({ target }) => target.kind.includes("proc-macro"));
  const stripping = macros.flatMap((unit) => Object.values(unit.profile.strip));
  expect(new Set(stripping)).toEqual(new Set(["None"]));
});

test("a Mac signs the app's own program last, since that seals the bundle", () => {
  const programs = [...read("Cargo.toml").matchAll(/\[\[bin\]\]\nname = "(.*)"/g)];
  expect(programs.map(([, name]) => name)).toEqual(["checkers", config.mainBinaryName]);
});

test("the phones' library is only of kinds that cargo optimises as a whole", () => {
  const library = crate("checkers-master").targets.find(({ kind }) => kind.includes("cdylib"));
  expect(library.crate_types).toEqual(["staticlib", "cdylib"]);
});

const withKotlin = packages.flatMap(({ name, manifest_path }) => {
  const files = ["android", "mobile/android"].map((folder) =>
    join(manifest_path, "..", folder, "build.gradle.kts"),
  );
  return files.filter(existsSync).map((gradle) => ({ name, gradle }));
});

test("the app's own package names each crate with Kotlin, or Gradle would not build that", () => {
  const named = crate("checkers-master").dependencies.map(({ name }) => name);
  expect(withKotlin.map(({ name }) => name)).toContain("tauri-plugin-dialog");
  expect(withKotlin.filter(({ name }) => !named.includes(name))).toEqual([]);
});

test("the notices name every library that Gradle is asked for", () => {
  const files = ["gen/android/app/build.gradle.kts", ...withKotlin.map(({ gradle }) => gradle)];
  const asked = files.flatMap((file) => [...read(file).matchAll(/\bimplementation\("(.*?):/g)]);
  const groups = asked.map(([, group]) => group);
  const notices = read("src-tauri/packaging/THIRD-PARTY-NOTICES.txt");
  expect(groups).toContain("com.fasterxml.jackson.core");
  expect(groups.filter((group) => !notices.includes(group))).toEqual([]);
});

test("no workflow uses an action that runs on Node 20", () => {
  const firstOnNode24 = {
    "actions/checkout": "5",
    "actions/download-artifact": "7",
    "actions/setup-java": "5",
    "actions/setup-node": "5",
    "actions/upload-artifact": "6",
    "Swatinem/rust-cache": "2.9",
  };
  const files = ["workflows/release.yml", "workflows/test.yml", "actions/set-up/action.yml"];
  const used = files.flatMap((file) => [...read(`.github/${file}`).matchAll(/uses: (.*)@v(.*)/g)]);
  const isOlder = ([, action, version]) =>
    version.localeCompare(firstOnNode24[action] ?? "unknown", "en", { numeric: true }) < 0;
  expect(used).not.toEqual([]);
  expect(used.filter(isOlder).map(([line]) => line)).toEqual([]);
});

test("no window obeys a browser's keys", () => {
  expect(config.app.windows.map((window) => window.browserAcceleratorKeys)).toEqual([false]);
});
