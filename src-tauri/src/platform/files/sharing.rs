//! A phone's share sheet. Each call returns once it is open, for no system says what came of it.

use std::io::{Read, Seek};

use checkers_app::CommandResult;
use tauri::{Runtime, Window};

#[cfg(target_os = "android")]
use super::android::show_share_sheet;
use super::dialog::Shared;
use super::errors::{no_sheet, unwritable};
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
fn show_share_sheet<R: Runtime>(_: &Window<R>, _: Shared) -> std::io::Result<()> {
    Err(super::errors::fault(checkers_words::phrase!("dialogs-only-on-a-phone")))
}
