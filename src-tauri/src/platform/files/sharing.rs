//! A phone's share sheet. Each call returns once it is open, for no system says what came of it.

use std::io::{self, Read, Seek};

use checkers_app::{CommandError, CommandResult, ErrorKind};
use tauri::{Runtime, Window};

#[cfg(target_os = "android")]
use super::android::show_share_sheet;
use super::dialog::{Shared, unwritable};
#[cfg(target_os = "ios")]
use super::ios::show_share_sheet;
use super::outgoing;

pub fn share_file<R: Runtime>(
    window: &Window<R>,
    name: &str,
    contents: impl Read + Seek,
) -> CommandResult<()> {
    share_file_with_text(window, name, contents, None)
}

pub fn share_file_with_text<R: Runtime>(
    window: &Window<R>,
    name: &str,
    contents: impl Read + Seek,
    text: Option<String>,
) -> CommandResult<()> {
    let (mut folder, path) = outgoing::stage(window, name, contents).map_err(unwritable(name))?;
    show_share_sheet(window, Shared { file: Some(path), text }).map_err(no_sheet)?;
    folder.disable_cleanup(true);
    Ok(())
}

pub fn share_text<R: Runtime>(window: &Window<R>, text: String) -> CommandResult<()> {
    show_share_sheet(window, Shared { file: None, text: Some(text) }).map_err(no_sheet)
}

#[cfg(desktop)]
fn show_share_sheet<R: Runtime>(_: &Window<R>, _: Shared) -> io::Result<()> {
    Err(io::Error::other("only a phone has one"))
}

fn no_sheet(error: io::Error) -> CommandError {
    CommandError::new(ErrorKind::Internal, format!("the share sheet could not be shown: {error}"))
}
