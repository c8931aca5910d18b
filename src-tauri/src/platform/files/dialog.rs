//! What every system's dialogs have in common.

use std::path::PathBuf;

use checkers_words::Phrase;
use tauri::{Runtime, Window};

use super::kinds::FileKind;

/// What a save dialog is to offer.
pub struct NewFile {
    pub title: Phrase,
    #[cfg_attr(mobile, expect(dead_code, reason = "a phone goes by the name's ending"))]
    pub kind: FileKind,
    pub name: String,
}

impl NewFile {
    /// `stem` is its name without the ending.
    pub fn new<R: Runtime>(
        window: &Window<R>,
        title: Phrase,
        kind: FileKind,
        stem: Phrase,
    ) -> NewFile {
        NewFile { title, kind, name: kind.file_name(window, stem) }
    }
}

/// What a share sheet is to offer.
#[cfg_attr(desktop, expect(dead_code, reason = "a desktop has no share sheet"))]
pub struct Shared {
    pub file: Option<PathBuf>,
    pub text: Option<String>,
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
