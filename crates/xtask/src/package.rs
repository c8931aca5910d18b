//! Installers, by Tauri's bundler, and what it cannot do for itself in this layout.

use std::{env, fs};

use crate::setup::{self, Purpose};
use crate::shell::{Result, at, command, root, run};

const TAURI: &str = "npm run tauri --";
const UNIVERSAL: &str = "universal-apple-darwin";
const MACS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];
const XCODE_SPEC: &str = "gen/apple/project.yml";

/// `options` go to `tauri build`.
pub fn installers(options: &[&str]) -> Result {
    setup::prepare(Purpose::Build)?;
    let mut build = command(&format!("{TAURI} build"));
    if cfg!(target_os = "macos") {
        run(command("rustup target add").args(MACS))?;
        build.args(["--target", UNIVERSAL]);
    }
    run(build.args(options).args(["--", "--locked"]))
}

/// Tauri joins the app's two builds for a Mac into one program, but not the command line's.
pub fn universal_command_line() -> Result {
    if env::var("TAURI_ENV_TARGET_TRIPLE").as_deref() != Ok(UNIVERSAL) {
        return Ok(());
    }
    let target = root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let profile = if env::var_os("TAURI_ENV_DEBUG").is_some() { "debug" } else { "release" };
    let program = |triple| target.join(triple).join(profile).join("checkers");
    run(command("lipo -create -output").arg(program(UNIVERSAL)).args(MACS.map(program)))
}

/// Tauri's Xcode project, with our sources, icons, privacy manifest and names for our files.
pub fn ios_project() -> Result {
    if !cfg!(target_os = "macos") {
        return Err("the Xcode project can be made only on a Mac".to_owned());
    }
    setup::prepare(Purpose::Build)?;
    // Tauri lists a `src` beside its configuration, and XcodeGen refuses a folder that is missing.
    let expected = root().join("src");
    fs::create_dir_all(&expected).map_err(at(&expected))?;
    let made = run(&mut command(&format!("{TAURI} ios init --ci")));
    fs::remove_dir(&expected).map_err(at(&expected)).and(made)?;

    let spec = root().join(XCODE_SPEC);
    let ours = with_our_sources(&fs::read_to_string(&spec).map_err(at(&spec))?);
    fs::write(&spec, ours).map_err(at(&spec))?;
    let manifest = "src-tauri/packaging/ios/PrivacyInfo.xcprivacy";
    run(&mut command(&format!("cp {manifest} gen/apple/checkers-master_iOS")))?;
    run(&mut command("cp -R src-tauri/packaging/apple/. gen/apple/checkers-master_iOS"))?;
    let icons = "gen/apple/Assets.xcassets/AppIcon.appiconset";
    run(&mut command(&format!("cp -R src-tauri/icons/ios/. {icons}")))?;
    run(&mut command(&format!("xcodegen generate --spec {XCODE_SPEC}")))
}

fn with_our_sources(spec: &str) -> String {
    let ours = "fileGroups: [../../src-tauri/src]";
    let lines = spec.lines().map(|line| if line.starts_with("fileGroups:") { ours } else { line });
    lines.flat_map(|line| [line, "\n"]).collect()
}

#[test]
fn the_xcode_project_lists_a_folder_that_exists() {
    let spec = with_our_sources("name: app\nfileGroups: [../../src]\nconfigs:\n");
    let group = spec.strip_prefix("name: app\nfileGroups: [../../").unwrap();
    assert!(root().join(group.strip_suffix("]\nconfigs:\n").unwrap()).is_dir());
}
