//! The system's file dialogs, and the files chosen in them. Each dialog blocks until it closes.

#[cfg(desktop)]
mod desktop;
#[cfg(mobile)]
mod phone;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

#[cfg(desktop)]
pub use desktop::*;
#[cfg(mobile)]
pub use phone::*;
use tauri::{Manager, Runtime, Window};

use crate::error::{CommandError, CommandResult, ErrorKind};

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
    pub kind: FileKind,
    pub name: String,
}

/// Saves what `make` gives where the player chooses. Returns the file's name, or nothing if either
/// was cancelled.
pub fn save<R: Runtime, C: Read>(
    window: &Window<R>,
    file: NewFile,
    make: impl FnOnce() -> CommandResult<Option<C>>,
) -> CommandResult<Option<String>> {
    let choose = || choose_new(window, file.title, file.kind, file.name.clone());
    if cfg!(target_os = "ios") {
        let Some(contents) = make()? else { return Ok(None) };
        let path = window.path().document_dir()?.join(&file.name);
        let chosen = while_staged(&path, contents, choose).map_err(unwritable(&file.name))??;
        return Ok(chosen.map(|location| name(window, &location)));
    }
    let Some(location) = choose()? else { return Ok(None) };
    let Some(contents) = make()? else { return Ok(None) };
    let name = name(window, &location);
    write(window, location, contents).map_err(unwritable(&name))?;
    Ok(Some(name))
}

/// The save dialog of iOS only copies the file of its name from the app's Documents, and copies an
/// empty one if there is none. So the real file lies there for as long as the dialog is open.
fn while_staged<T>(
    path: &Path,
    mut contents: impl Read,
    show: impl FnOnce() -> T,
) -> io::Result<T> {
    let written = File::create(path).and_then(|mut file| io::copy(&mut contents, &mut file));
    let answer = written.map(|_| show());
    // What is left behind is replaced by the next file of its name.
    let _ = fs::remove_file(path);
    answer
}

fn unwritable(name: &str) -> impl FnOnce(io::Error) -> CommandError {
    move |error| CommandError::new(ErrorKind::Storage, format!("{name} cannot be written: {error}"))
}

/// The name in a `file:` address, without its escapes.
#[cfg(any(mobile, test))]
fn name_in(address: &tauri::Url) -> Option<String> {
    let path = address.to_file_path().ok().filter(|_| address.scheme() == "file")?;
    Some(path.file_name()?.to_string_lossy().into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dialog_that_copies_finds_the_whole_file_and_leaves_none() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.pdn");
        let copied = while_staged(&path, "11-15 *".as_bytes(), || fs::read_to_string(&path));
        assert_eq!(copied.unwrap().unwrap(), "11-15 *");
        assert!(!path.exists());
    }

    #[test]
    fn an_address_gives_the_name_that_the_player_sees() {
        let name = |address: &str| name_in(&address.parse().unwrap());
        assert_eq!(name("file:///C:/My%20games%20%C3%A9.pdn").unwrap(), "My games é.pdn");
        assert_eq!(name("content://downloads/17"), None);
    }
}
