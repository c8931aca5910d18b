import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { importCycles } from "../support/rust-imports";

const ROOT = join(import.meta.dirname, "../..");

const sourceFolders = [
  ...readdirSync(join(ROOT, "crates")).map((name) => `crates/${name}`),
  "src-tauri",
]
  .map((folder) => `${folder}/src`)
  .filter((folder) => existsSync(join(ROOT, folder)));

test.each(sourceFolders)("no two files of %s import each other", (folder) => {
  const files = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".rs"))
    .map((file) => file.replaceAll("\\", "/"));
  const sources = new Map(
    files.map((file) => [file, readFileSync(join(ROOT, folder, file), "utf8")]),
  );

  expect(files).not.toEqual([]);
  expect(importCycles(sources)).toEqual([]);
});

const LIB = "mod a;\nmod b;\npub use a::A;\npub use b::{B as Bee, inner::C};";
const cyclesIn = (files) => importCycles(new Map(Object.entries({ "lib.rs": LIB, ...files })));

test.each([
  ["a direct path", "use crate::a::A;"],
  ["a re-export", "use crate::{Bee, A};"],
  ["a path in an expression", "fn f() { super::a::make() }"],
  ["a glob", "use super::a::*;"],
])("a cycle through %s is found", (_, b) => {
  expect(cyclesIn({ "a.rs": "use crate::Bee;", "b/mod.rs": b })).toEqual([["a.rs", "b/mod.rs"]]);
});

test("a cycle of three files is found, through a parent that calls its child", () => {
  const files = {
    "a.rs": "use crate::Bee;",
    "b/mod.rs": "mod inner;\nfn f() { inner::g() }",
    "b/inner.rs": "use crate::A;",
  };
  expect(cyclesIn(files)).toEqual([["a.rs", "b/mod.rs", "b/inner.rs"]]);
});

test.each([
  ["a re-export", "pub use crate::A;"],
  ["a comment or a string", '/// See [`crate::A`].\nconst S: &str = "crate::A";'],
  ["a name from another crate", "use rand::a::A;"],
  ["test code", "#[cfg(test)]\nmod tests {\n    use crate::A;\n}\n"],
])("%s is no import", (_, b) => {
  expect(cyclesIn({ "a.rs": "use crate::Bee;", "b/mod.rs": b })).toEqual([]);
});
