//! `errors.log`, for a player to send with a bug report.

use std::fs;
use std::path::{Path, PathBuf};

use log::LevelFilter;
use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_log::{Builder, RotationStrategy, Target, TargetKind};

/// So that a repeating fault cannot fill the disk. One older file is kept beside it.
const MOST_BYTES: u128 = 1 << 20;

pub struct ErrorLog {
    folder: PathBuf,
}

impl ErrorLog {
    /// Everything that is kept, oldest first.
    pub fn read(&self) -> Vec<u8> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let older = entries.filter(|entry| {
            let name = entry.file_name().to_string_lossy().into_owned();
            name.starts_with("errors_") && name.ends_with(".log")
        });
        let files = older.map(|entry| entry.path()).chain([self.folder.join("errors.log")]);
        files.flat_map(|file| fs::read(file).unwrap_or_default()).collect()
    }
}

/// The app must start even if the folder cannot be written, so the plugin is not left to do this.
pub fn start<R: Runtime>(shell: &AppHandle<R>, data_dir: &Path) {
    // A phone's backup can leave out a folder, but not a file whose name holds a date.
    let folder = if cfg!(mobile) { data_dir.join("logs") } else { data_dir.to_owned() };
    shell.manage(ErrorLog { folder: folder.clone() });
    let file = TargetKind::Folder { path: folder, file_name: Some("errors".into()) };
    let logger = Builder::new()
        .targets([Target::new(file)])
        .level(LevelFilter::Off)
        .level_for("checkers_app", LevelFilter::Warn)
        .level_for("checkers_shell", LevelFilter::Warn)
        .level_for("checkers_words", LevelFilter::Warn)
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

#[test]
fn the_log_is_read_with_the_older_file_first() {
    let folder = tempfile::tempdir().unwrap();
    let log = ErrorLog { folder: folder.path().to_owned() };
    assert_eq!(log.read(), b"");
    let files = [("errors.log", "new"), ("errors_2027-01-02_09-30-00.log", "old "), ("a.log", "?")];
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    assert_eq!(log.read(), b"old new");
}
