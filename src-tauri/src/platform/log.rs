//! `errors.log`, for a player to send with a bug report.

use std::path::Path;

use log::LevelFilter;
use tauri::{AppHandle, Runtime};
use tauri_plugin_log::{Builder, RotationStrategy, Target, TargetKind};

/// So that a repeating fault cannot fill the disk. One older file is kept beside it.
const MOST_BYTES: u128 = 1 << 20;

/// The app must start even if the folder cannot be written, so the plugin is not left to do this.
pub fn start<R: Runtime>(shell: &AppHandle<R>, folder: &Path) {
    let file = TargetKind::Folder { path: folder.to_owned(), file_name: Some("errors".into()) };
    let logger = Builder::new()
        .targets([Target::new(file)])
        .level(LevelFilter::Off)
        .level_for("checkers_app", LevelFilter::Warn)
        .level_for("checkers_shell", LevelFilter::Warn)
        .max_file_size(MOST_BYTES)
        .rotation_strategy(RotationStrategy::KeepSome(1))
        .split(shell);
    if logger.is_ok_and(|(_, level, logger)| tauri_plugin_log::attach_logger(level, logger).is_ok())
    {
        let print = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            log::error!("version {}: {panic}", env!("CARGO_PKG_VERSION"));
            print(panic);
        }));
    }
}
