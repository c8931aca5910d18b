//! Compiling for the other systems, short of linking, which needs each one's own tools.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use super::build_folder::folder;
use crate::setup::{self, Purpose};
use crate::shell::{Result, at, command, is_on_path, root, run};

/// Every target that a release builds, beside Linux.
const RELEASED: [&str; 8] = [
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "aarch64-linux-android",
    "armv7-linux-androideabi",
    "x86_64-linux-android",
    "aarch64-apple-ios",
    "aarch64-apple-ios-sim",
];
/// One of each system, and one with 32 bits.
const SAMPLE: [&str; 4] = [
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "armv7-linux-androideabi",
    "aarch64-apple-ios",
];
/// The newest Rust for which conda-forge has every target of the sample.
const CONDA_RUST: &str = "1.93.1";
const ANDROID_MANIFEST: &str = "gen/android/app/src/main/AndroidManifest.xml";

/// Clippy on the shipped packages and their tests. SQLite's C source is left out.
pub fn lint_everything() -> Result {
    setup::prepare(Purpose::CheckTargets)?;
    let manifest = root().join(ANDROID_MANIFEST);
    let before = fs::read(&manifest).map_err(at(&manifest))?;
    for target in RELEASED {
        let mut clippy = cargo_for(target, "clippy --workspace --all-targets")?;
        clippy.args(["--exclude", "checkers-lab", "--exclude", "xtask"]);
        clippy.args(["--features", "checkers-master/custom-protocol"]);
        stand_in_for_the_system(&mut clippy, target)?;
        run(clippy.args(["--", "--deny", "warnings"]))?;
    }
    if fs::read(&manifest).map_err(at(&manifest))? != before {
        return Err(format!("building for Android has rewritten {ANDROID_MANIFEST}"));
    }
    Ok(())
}

/// Quick enough for every commit: these use all the other libraries, and need no C compiler.
pub fn check_libraries() -> Result {
    let packages = "--package checkers-coach --package checkers-hub --package checkers-store";
    SAMPLE.into_iter().try_for_each(|target| {
        run(cargo_for(target, &format!("check {packages}"))?.env("RUSTFLAGS", "--deny warnings"))
    })
}

/// Tells the build scripts what the Tauri CLI and the system's own tools would.
fn stand_in_for_the_system(cargo: &mut Command, target: &str) -> Result {
    cargo.env(format!("CC_{}", target.replace('-', "_")), "clang");
    if target.contains("ios") && !cfg!(target_os = "macos") {
        // Clang wants an SDK to be named, though nothing in it is read. A Mac finds its own.
        let name = if target.ends_with("sim") { "iPhoneSimulator.sdk" } else { "iPhoneOS.sdk" };
        let sdk = folder().join(name);
        fs::create_dir_all(&sdk).map_err(at(&sdk))?;
        cargo.env("SDKROOT", sdk).env("IPHONEOS_DEPLOYMENT_TARGET", "16.4");
    } else if target.contains("android") {
        cargo.env("TAURI_ANDROID_PROJECT_PATH", root().join("gen/android"));
        cargo.env("TAURI_ANDROID_PACKAGE_UNESCAPED", "org.checkersmaster.checkers");
    }
    Ok(())
}

/// A command of a cargo that has the target: the usual one, unless rustup can add nothing.
fn cargo_for(target: &str, arguments: &str) -> Result<Command> {
    let line = format!("cargo {arguments} --locked --no-default-features --target {target}");
    let mut cargo = command(&line);
    if run(&mut command(&format!("rustup target add {target}"))).is_ok() {
        cargo.env("CARGO_TARGET_DIR", folder());
        return Ok(cargo);
    }
    // Failing that, the target's standard library can be compiled here from its source.
    if run(&mut command("rustup component add rust-src")).is_ok() {
        cargo.arg("-Zbuild-std").env("RUSTC_BOOTSTRAP", "1").env("CARGO_TARGET_DIR", folder());
        return Ok(cargo);
    }
    let programs = install_from_conda(target)?.join("bin");
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([programs].into_iter().chain(env::split_paths(&path)));
    cargo.env("PATH", path.map_err(|error| error.to_string())?);
    cargo.env("CARGO_TARGET_DIR", folder().join("conda-target"));
    Ok(cargo)
}

fn install_from_conda(target: &str) -> Result<PathBuf> {
    let prefix = folder().join("conda");
    if prefix.join("lib/rustlib").join(target).exists() {
        return Ok(prefix);
    }
    if !is_on_path("micromamba") {
        return Err(format!("rustup could not add {target}, and there is no micromamba"));
    }
    eprintln!("rustup could not add {target}, so Rust {CONDA_RUST} comes from conda-forge.");
    let verb = if prefix.exists() { "install" } else { "create" };
    let host = format!("rust-std-{}-unknown-linux-gnu", env::consts::ARCH);
    let packages = ["rust".to_owned(), host, format!("rust-std-{target}")];
    let mut install =
        command(&format!("micromamba {verb} --yes --quiet --no-deps --channel conda-forge"));
    install.arg("--prefix").arg(&prefix);
    run(install.args(packages.map(|name| format!("{name}={CONDA_RUST}"))))?;
    Ok(prefix)
}
