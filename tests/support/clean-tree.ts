// The project as a new clone has it.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratchFolder } from "./programs";

/** What is committed or about to be, and nothing that a build has left. */
export function projectFiles() {
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const listed = execFileSync("git", args, { cwd: ROOT, encoding: "utf8" }).split("\0");
  return listed.filter((path) => path && existsSync(join(ROOT, path)));
}

/** A copy of those files, which shares this one's npm packages. */
export function cleanTree() {
  const tree = scratchFolder();
  for (const path of projectFiles()) cpSync(join(ROOT, path), join(tree, path));
  symlinkSync(join(ROOT, "node_modules"), join(tree, "node_modules"));
  return tree;
}
