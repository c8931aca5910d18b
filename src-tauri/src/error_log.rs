//! A file of panics and of errors in the page, for a player to send with a bug report.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use tauri::State;

pub const FILE_NAME: &str = "errors.log";
/// Past this size the log becomes `errors.old`, so that a repeating fault cannot fill the disk.
const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub struct ErrorLog(PathBuf);

impl ErrorLog {
    pub fn new(folder: &Path) -> ErrorLog {
        ErrorLog(folder.join(FILE_NAME))
    }

    /// From now on, on every thread.
    pub fn record_panics(&self) {
        let (log, print) = (self.clone(), std::panic::take_hook());
        std::panic::set_hook(Box::new(move |panic| {
            log.write(&panic.to_string());
            print(panic);
        }));
    }

    /// A failure here has nowhere left to be reported.
    fn write(&self, text: &str) {
        if fs::metadata(&self.0).is_ok_and(|file| file.len() > MOST_BYTES) {
            let _ = fs::rename(&self.0, self.0.with_extension("old"));
        }
        let (time, version) = (checkers_store::now(), env!("CARGO_PKG_VERSION"));
        let entry = format!("[Unix time {time}, version {version}] {text}\n");
        let file = File::options().create(true).append(true).open(&self.0);
        let _ = file.and_then(|mut file| file.write_all(entry.as_bytes()));
    }
}

#[tauri::command]
pub fn log_error(log: State<ErrorLog>, text: String) {
    log.write(&text);
}
