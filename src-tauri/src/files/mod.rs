//! The system's file dialogs, and the files chosen in them. Each dialog blocks until it closes.

#[cfg(desktop)]
mod desktop;
#[cfg(mobile)]
mod phone;

use std::io::Read;

#[cfg(desktop)]
pub use desktop::*;
#[cfg(mobile)]
pub use phone::*;
use tauri::{Runtime, Window};

use crate::error::{CommandError, CommandResult, ErrorKind};

/// What a dialog offers to show.
#[derive(Clone, Copy)]
#[cfg_attr(mobile, expect(dead_code, reason = "a phone would hide every file of an unknown type"))]
pub struct FileKind {
    pub name: &'static str,
    pub endings: &'static [&'static str],
}

/// Writes a whole file, and returns its name.
pub fn save<R: Runtime>(
    window: &Window<R>,
    location: Location,
    contents: impl Read,
) -> CommandResult<String> {
    let name = name(window, &location);
    match write(window, location, contents) {
        Ok(()) => Ok(name),
        Err(error) => {
            Err(CommandError::new(ErrorKind::Storage, format!("{name} cannot be written: {error}")))
        }
    }
}
