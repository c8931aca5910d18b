//! What every system's dialogs have in common.

use checkers_app::{CommandError, ErrorKind};

/// What a dialog offers to show.
#[derive(Clone, Copy)]
#[cfg_attr(mobile, expect(dead_code, reason = "a phone would hide every file of an unknown type"))]
pub struct FileKind {
    pub name: &'static str,
    pub endings: &'static [&'static str],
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
