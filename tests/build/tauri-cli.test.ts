// Follows the Tauri CLI from a clean tree as far as cargo. A stand-in for cargo notes how it was
// called and stops the build there, so this takes seconds and needs no phone's tools.

import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { cleanTree, projectFiles } from "../support/clean-tree";
import { onPath, ROOT, startGroup, until } from "../support/programs";

// The stand-ins are shell scripts.
describe.skipIf(process.platform !== "linux")("from a clean tree", () => {
  let tree;
  let cli;
  const inTree = (...parts) => join(tree, ...parts);
  const read = (path) => readFileSync(inTree(path), "utf8");

  function write(path, text) {
    mkdirSync(dirname(inTree(path)), { recursive: true });
    writeFileSync(inTree(path), text, { mode: 0o755 });
  }

  beforeEach(() => {
    tree = cleanTree();
    write(
      "tools/cargo",
      `#!/bin/sh
      case "$1" in build | run) echo "$@" > ${tree}/call && mv ${tree}/call ${tree}/called; exec sleep 600 ;; esac
      exec ${onPath("cargo")} "$@"`,
    );
  });
  afterEach(async () => {
    await cli?.kill();
    rmSync(tree, { recursive: true, maxRetries: 5 });
  });

  /** Runs the CLI as `npm run tauri` does, and gives the arguments that cargo gets. */
  async function cargoCallOf(args, env = {}) {
    const PATH = [inTree("tools"), inTree("node_modules/.bin"), process.env.PATH].join(delimiter);
    cli = startGroup("tauri", args, { cwd: tree, env: { PATH, ...env }, log: inTree("log") });
    const ended = once(cli.child, "exit");
    await until("cargo", () => existsSync(inTree("called")) || cli.child.exitCode !== null);
    if (existsSync(inTree("called"))) return read("called");
    await ended;
    throw new Error(`the CLI stopped before cargo:\n${read("log")}`);
  }

  test("tauri build makes the page, and asks for the app and the command line", async () => {
    const call = await cargoCallOf(["build"]);
    expect(call).toMatch(/^build --package checkers-master --bins .*command-line.* --release/);
    expect(read("ui/dist/index.html")).toContain("<script");
  });

  test("tauri dev serves the page with hot reload, and leaves it out of the app", async () => {
    const call = await cargoCallOf(["dev"]);
    expect(call).toMatch(/^run .*--no-default-features .*bundled-sqlite/);
    expect(call).not.toContain("custom-protocol");
    const { devUrl } = JSON.parse(read("tauri.conf.json")).build;
    expect(await (await fetch(devUrl)).text()).toContain("/@vite/client");
  });

  test("tauri android build gives Gradle the version, and changes no file of ours", async () => {
    // Empty files under the names that the CLI looks for.
    const ndk = "android/ndk/29.0.13846066";
    write(`${ndk}/source.properties`, "Pkg.Revision = 29.0.13846066");
    const compilers = ["aarch64", "i686", "x86_64"].map((arch) => `${arch}-linux-android26-clang`);
    compilers.push("armv7a-linux-androideabi26-clang");
    for (const tool of [...compilers, ...compilers.map((name) => `${name}++`), "llvm-ar"])
      write(`${ndk}/toolchains/llvm/prebuilt/linux-x86_64/bin/${tool}`, "");
    write("tools/rustup", "#!/bin/sh");
    const env = { ANDROID_HOME: inTree("android"), NDK_HOME: inTree(ndk), JAVA_HOME: tree };

    const call = await cargoCallOf(
      ["android", "build", "--ci", "--apk", "--target", "aarch64"],
      env,
    );
    expect(call).toMatch(/--package checkers-master .*--target aarch64-linux-android .*--lib/);
    const { version } = JSON.parse(read("tauri.conf.json"));
    expect(read("gen/android/app/tauri.properties")).toContain(`versionName=${version}\n`);
    const isChanged = (path) => !readFileSync(inTree(path)).equals(readFileSync(join(ROOT, path)));
    expect(projectFiles().filter(isChanged)).toEqual([]);
  });
});
