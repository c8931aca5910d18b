//! Builds the web UI first, so that plain `cargo build` gives a self-contained app.

use std::fs;
use std::process::Command;

fn main() {
    watch_ui_sources();
    if packages_are_stale() {
        npm(&["ci", "--no-audit", "--no-fund"]);
    }
    npm(&["run", "build"]);
    tauri_build::build();
}

fn watch_ui_sources() {
    println!("cargo::rerun-if-changed=package-lock.json");
    for entry in fs::read_dir("ui").expect("the ui folder is readable").flatten() {
        // Watching the output would make every build stale.
        if entry.file_name() != "dist" {
            println!("cargo::rerun-if-changed={}", entry.path().display());
        }
    }
}

fn packages_are_stale() -> bool {
    let modified = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
    modified("node_modules/.package-lock.json") < modified("package-lock.json")
}

fn npm(arguments: &[&str]) {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    match Command::new(program).args(arguments).status() {
        Ok(status) if status.success() => {}
        Ok(status) => panic!("`npm {}` failed ({status})", arguments.join(" ")),
        Err(error) => panic!("the UI is built with Node 20.19 or later; npm did not run: {error}"),
    }
}
