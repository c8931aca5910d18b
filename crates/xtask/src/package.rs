//! Installers, by Tauri's bundler.

use std::fs;

use crate::setup::{self, Purpose};
use crate::shell::{Result, command, root, run};

const TAURI: &str = "npm run tauri --";

pub fn installers() -> Result {
    setup::prepare(Purpose::Build)?;
    setup::install_npm_packages()?;
    let lines = if cfg!(target_os = "macos") {
        vec![
            "rustup target add aarch64-apple-darwin x86_64-apple-darwin".to_owned(),
            format!("{TAURI} build --target universal-apple-darwin --bundles app,dmg -- --locked"),
        ]
    } else if cfg!(windows) {
        vec![format!("{TAURI} build --bundles nsis,msi -- --locked")]
    } else {
        // The AppImage's tools are downloaded, so it is made only on request.
        let appimage = if std::env::var_os("APPIMAGE_TOO").is_some() { ",appimage" } else { "" };
        let config = "src-tauri/packaging/linux/bundle.json";
        vec![
            "cargo build --release --locked --workspace".to_owned(),
            format!("{TAURI} bundle --config {config} --bundles deb,rpm{appimage}"),
        ]
    };
    lines.iter().try_for_each(|line| run(&mut command(line)))
}

/// Tauri's Xcode project, with our icons and privacy manifest.
pub fn ios_project() -> Result {
    if !cfg!(target_os = "macos") {
        return Err("the Xcode project can be made only on a Mac".to_owned());
    }
    setup::prepare(Purpose::Build)?;
    setup::install_npm_packages()?;
    run(&mut command(&format!("{TAURI} ios init --ci")))?;
    let manifest = root().join("src-tauri/packaging/ios/PrivacyInfo.xcprivacy");
    fs::copy(manifest, root().join("gen/apple/checkers-master_iOS/PrivacyInfo.xcprivacy"))
        .map_err(|error| format!("the privacy manifest could not be copied: {error}"))?;
    let icons = "gen/apple/Assets.xcassets/AppIcon.appiconset";
    run(&mut command(&format!("cp -R src-tauri/icons/ios/. {icons}")))?;
    run(&mut command("xcodegen generate --spec gen/apple/project.yml"))
}
