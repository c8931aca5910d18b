//! Compiling for the other systems, short of linking, which needs each one's own tools.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::setup::{self, Purpose};
use crate::shell::{Result, command, is_on_path, root, run};

const TARGETS: [&str; 4] = [
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "aarch64-linux-android",
    "aarch64-apple-ios",
];

/// The newest Rust for which conda-forge has every one of the targets.
const CONDA_RUST: &str = "1.93.1";

pub fn check_app() -> Result {
    setup::prepare(Purpose::CheckTargets)?;
    let compiler = install_targets()?;
    // Clang wants an SDK to be named, though nothing in it is read. A Mac finds its own.
    let sdk = folder().join("iPhoneOS.sdk");
    fs::create_dir_all(&sdk).map_err(|error| format!("{}: {error}", sdk.display()))?;
    TARGETS.into_iter().try_for_each(|target| {
        let mut check = check(&compiler, &["checkers-master", "checkers-cli"], &[target]);
        check.env(format!("CC_{}", target.replace('-', "_")), "clang");
        if target.ends_with("ios") && !cfg!(target_os = "macos") {
            check.env("SDKROOT", &sdk).env("IPHONEOS_DEPLOYMENT_TARGET", "16.4");
        }
        run(&mut check)
    })
}

/// These three use all the other libraries, and need no C compiler.
pub fn check_libraries() -> Result {
    let packages = ["checkers-coach", "checkers-hub", "checkers-store"];
    run(&mut check(&install_targets()?, &packages, &TARGETS))
}

fn folder() -> PathBuf {
    root().join("target/other-systems")
}

/// SQLite's C source is left out with the default features.
fn check(compiler: &Path, packages: &[&str], targets: &[&str]) -> Command {
    let mut check = command("cargo check --locked --no-default-features");
    check.args(packages.iter().flat_map(|package| ["--package", package]));
    check.args(targets.iter().flat_map(|target| ["--target", target]));
    check.env("CARGO_TARGET_DIR", folder()).env("RUSTC", compiler);
    check.env("RUSTFLAGS", "--deny warnings");
    check
}

/// Returns a compiler that has the targets: the usual one, unless rustup cannot add them.
fn install_targets() -> Result<PathBuf> {
    let prefix = folder().join("rust");
    if !prefix.join("bin/rustc").exists() {
        if run(command("rustup target add").args(TARGETS)).is_ok() {
            return Ok("rustc".into());
        }
        if !is_on_path("micromamba") || !cfg!(target_os = "linux") {
            return Err("rustup could not add the targets, and there is no micromamba".to_owned());
        }
        eprintln!("rustup could not add the targets, so Rust {CONDA_RUST} comes from conda-forge.");
        let mut create = command("micromamba create --yes --quiet --no-deps --channel conda-forge");
        let host = format!("{}-unknown-linux-gnu", env::consts::ARCH);
        let libraries =
            TARGETS.into_iter().chain([&*host]).map(|target| format!("rust-std-{target}"));
        let packages = libraries.chain(["rust".to_owned()]);
        create
            .arg("--prefix")
            .arg(&prefix)
            .args(packages.map(|name| format!("{name}={CONDA_RUST}")));
        run(&mut create)?;
    }
    Ok(prefix.join("bin/rustc"))
}
