//! What every system's dialogs have in common.

use std::io;
use std::path::PathBuf;

use checkers_app::{CommandError, ErrorKind};

/// What a dialog offers to show.
#[derive(Clone, Copy)]
#[cfg_attr(mobile, expect(dead_code, reason = "a phone would hide every file of an unknown type"))]
pub struct FileKind {
    pub name: &'static str,
    pub endings: &'static [&'static str],
}

/// What a save dialog is to offer.
pub struct NewFile {
    pub title: &'static str,
    #[cfg_attr(mobile, expect(dead_code, reason = "a phone goes by the name's ending"))]
    pub kind: FileKind,
    pub name: String,
}

/// What a share sheet is to offer.
#[cfg_attr(desktop, expect(dead_code, reason = "a desktop has no share sheet"))]
pub struct Shared {
    pub file: Option<PathBuf>,
    pub text: Option<String>,
}

pub fn unwritable(name: &str) -> impl FnOnce(io::Error) -> CommandError {
    move |error| CommandError::new(ErrorKind::Storage, format!("{name} cannot be written: {error}"))
}

pub fn no_dialog(error: tauri::Error) -> CommandError {
    CommandError::new(ErrorKind::Internal, format!("the file dialog could not be shown: {error}"))
}

/// The name in a `file:` address, without its escapes.
#[cfg(any(mobile, test))]
pub fn name_in(address: &tauri::Url) -> Option<String> {
    let path = address.to_file_path().ok().filter(|_| address.scheme() == "file")?;
    Some(path.file_name()?.to_string_lossy().into_owned())
}

#[test]
fn an_address_gives_the_name_that_the_player_sees() {
    let name = |address: &str| name_in(&address.parse().unwrap());
    assert_eq!(name("file:///C:/My%20games%20%C3%A9.pdn").unwrap(), "My games é.pdn");
    assert_eq!(name("content://downloads/17"), None);
}
