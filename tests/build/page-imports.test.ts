// The page's layers are rules in ui/biome.json. Biome does not follow imports through components,
// so circles are looked for here.

import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { ROOT, scratchFolder } from "../support/programs";

/** The files in the `ui` folder under `root` that import against the arrows. */
function trespassers(root) {
  const biome = join(ROOT, "node_modules/@biomejs/biome/bin/biome");
  const args = ["--only=style/noRestrictedImports", "--reporter=json", "ui"];
  const run = spawnSync(process.execPath, [biome, "lint", "--max-diagnostics=none", ...args], {
    cwd: root,
    encoding: "utf8",
  });
  const { summary, diagnostics } = JSON.parse(run.stdout);
  expect(summary.unchanged).toBeGreaterThan(0);
  return diagnostics.map(({ location }) => location.path.replaceAll("\\", "/")).sort();
}

/** The files in the `ui` folder under `root` whose imports, of types too, lead back to them. */
function inCircles(root) {
  const files = readdirSync(join(root, "ui"), { recursive: true })
    .filter((file) => /\.(ts|svelte)$/.test(file))
    .map((file) => join("ui", file));
  const importsOf = (file) =>
    ts
      .preProcessFile(readFileSync(join(root, file), "utf8"))
      .importedFiles.map(({ fileName }) => join(dirname(file), fileName))
      .flatMap((path) => [path, `${path}.ts`].filter((name) => files.includes(name)));
  const imports = new Map(files.map((file) => [file, importsOf(file)]));
  return files
    .filter((file) => {
      const reached = new Set(imports.get(file));
      for (const other of reached) for (const next of imports.get(other)) reached.add(next);
      return reached.has(file);
    })
    .map((file) => file.replaceAll("\\", "/"))
    .sort();
}

test("the page's imports run one way", () => {
  expect(trespassers(ROOT)).toEqual([]);
  expect(inCircles(ROOT)).toEqual([]);
});

const script = (code) => `<script lang="ts">\n${code}\n</script>\n`;
const TRESPASSES = [
  ["board/a.ts", 'import { a } from "../services/sound";'],
  ["board/B.svelte", script('import type { B } from "../app/routes";')],
  ["controls/a.ts", 'import { commands } from "../backend/commands";'],
  ["controls/b.ts", 'import { invoke } from "@tauri-apps/api/core";'],
  ["controls/C.svelte", script('import Piece from "../board/Piece.svelte";')],
  ["services/a.ts", 'import { a } from "../screens/play/words";'],
  ["screens/games/a.ts", 'import { a } from "../play/state.svelte";'],
  ["screens/games/b.ts", 'await import("../../app/navigation.svelte");'],
  ["screens/games/c.ts", 'import { a } from "../../screens/play/words";'],
  ["screens/shared/a.ts", 'import { a } from "../study/state.svelte";'],
];
const CIRCLE = [
  ["app/Hen.svelte", script('import type { Egg } from "./egg.svelte";')],
  ["app/egg.svelte.ts", 'import Hen from "./Hen.svelte";\nexport type Egg = 1;'],
];

test("an import against the arrows, or in a circle, is caught", (context) => {
  const root = scratchFolder();
  context.onTestFinished(() => rmSync(root, { recursive: true }));
  for (const file of [".gitignore", "package.json", "biome.json", "ui/biome.json"]) {
    cpSync(join(ROOT, file), join(root, file));
  }
  for (const [file, code] of [...TRESPASSES, ...CIRCLE]) {
    mkdirSync(dirname(join(root, "ui", file)), { recursive: true });
    writeFileSync(join(root, "ui", file), code);
  }
  const names = (files) => files.map(([file]) => `ui/${file}`).sort();
  expect(trespassers(root)).toEqual(names(TRESPASSES));
  expect(inCircles(root)).toEqual(names(CIRCLE));
});
