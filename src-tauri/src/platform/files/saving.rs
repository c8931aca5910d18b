//! Saving a file where the player chooses.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use checkers_app::{CommandError, CommandResult, ErrorKind};
use tauri::{Manager, Runtime, Window};

use super::dialog::{FileKind, no_dialog};
use super::system::{choose_new, name, write};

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
    let choose = || choose_new(window, file.title, file.kind, file.name.clone()).map_err(no_dialog);
    if cfg!(target_os = "ios") {
        let Some(contents) = make()? else { return Ok(None) };
        let path = window.path().document_dir().map_err(no_dialog)?.join(&file.name);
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
}
