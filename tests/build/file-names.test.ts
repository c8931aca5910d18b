import { expect, test } from "vitest";
import { projectFiles } from "../support/clean-tree";
import { collisions, forbiddenOnWindows } from "../support/file-names";

test("no two names in the project collide without letter case", () => {
  expect(collisions(projectFiles())).toEqual([]);
});

test("no name in the project is one that Windows forbids", () => {
  expect(forbiddenOnWindows(projectFiles())).toEqual([]);
});

test.each([
  ["ui/Notices.svelte", "ui/notices.svelte.ts"],
  ["README.md", "Readme.md"],
  ["ui/Board/a.ts", "ui/board/b.ts"],
  ["ui/Menu/a.ts", "ui/menu.ts"],
  ["caf\u00e9.pdn", "cafe\u0301.pdn"],
])("%s collides with %s", (...paths) => {
  expect(collisions(paths)).toHaveLength(1);
});

test("a component and a module of one name do not collide", () => {
  expect(collisions(["ui/Board.svelte", "ui/board.ts", "ui/board/a.ts"])).toEqual([]);
});

test("Windows forbids devices, some signs, and a final dot or space", () => {
  const bad = ["src/aux.rs", "NUL/a", "com1.tar.gz", "a:b", "why?", "a./b", "a ", "a".repeat(200)];
  expect(forbiddenOnWindows([...bad, "auxiliary.rs", ".ci/run", "icon@2x.png"])).toEqual(bad);
});
