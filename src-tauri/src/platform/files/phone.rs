//! A phone's dialogs return addresses, such as Android's `content://`, that only the system opens.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::PathBuf;

use checkers_app::CommandResult;
use checkers_words::{Phrase, phrase};
use tauri::{Builder, Manager, Runtime, Window};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use super::dialog::{NewFile, name_in};
use super::errors::unwritable;
use super::kinds::FileKind;
use crate::platform::language::spoken;

pub type Location = FilePath;

pub fn register<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    #[cfg(target_os = "android")]
    let builder = builder.plugin(super::android::plugin());
    builder.plugin(tauri_plugin_dialog::init()).plugin(tauri_plugin_fs::init())
}

pub fn choose<R: Runtime>(
    window: &Window<R>,
    title: Phrase,
    _: FileKind,
) -> tauri::Result<Vec<Location>> {
    let title = spoken(window).say(&title);
    Ok(window.dialog().file().set_title(title).blocking_pick_files().unwrap_or_default())
}

pub fn choose_one<R: Runtime>(
    window: &Window<R>,
    title: Phrase,
    _: FileKind,
) -> tauri::Result<Option<Location>> {
    let title = spoken(window).say(&title);
    Ok(window.dialog().file().set_title(title).blocking_pick_file())
}

/// A phone lets no app keep a folder by its path.
pub fn choose_folder<R: Runtime>(_: &Window<R>, _: Phrase) -> tauri::Result<Option<PathBuf>> {
    Ok(None)
}

/// Returns the file's name, or nothing if `make` or the dialog was cancelled. The whole file comes
/// first, because the dialog itself makes or replaces the chosen one.
pub fn save<R: Runtime, C: Read + Seek>(
    window: &Window<R>,
    file: NewFile,
    make: impl FnOnce() -> CommandResult<Option<C>>,
) -> CommandResult<Option<String>> {
    let Some(contents) = make()? else { return Ok(None) };
    let choose = || {
        let dialog = window.dialog().file().set_title(spoken(window).say(&file.title));
        dialog.set_file_name(&file.name).blocking_save_file()
    };
    let saved = export(window, &file.name, contents, choose).map_err(unwritable(&file.name))?;
    Ok(saved.map(|location| name(window, &location)))
}

/// Android's dialog gives an empty document, or an older one, for the app to write.
#[cfg(target_os = "android")]
fn export<R: Runtime>(
    window: &Window<R>,
    name: &str,
    contents: impl Read + Seek,
    choose: impl FnOnce() -> Option<Location>,
) -> io::Result<Option<Location>> {
    let (_folder, whole) = super::outgoing::stage(window, name, contents)?;
    let Some(location) = choose() else { return Ok(None) };
    let document = super::android::Chosen { window, address: location.to_string() };
    super::in_place::overwrite(&document, &whole)?;
    Ok(Some(location))
}

/// The dialog of iOS copies the file of its name from the app's Documents, and copies an empty one
/// if there is none. So the real file lies there for as long as the dialog is open.
#[cfg(target_os = "ios")]
fn export<R: Runtime>(
    window: &Window<R>,
    name: &str,
    contents: impl Read + Seek,
    choose: impl FnOnce() -> Option<Location>,
) -> io::Result<Option<Location>> {
    let path = window.path().document_dir().map_err(io::Error::other)?.join(name);
    super::checked::replace(&path, contents)?;
    let whole = tempfile::TempPath::try_from_path(path)?;
    let Some(location) = choose() else { return Ok(None) };
    // The system made the copy, and does not always let the app see it.
    if let Ok(copy) = open(window, location.clone()) {
        super::checked::compare(File::open(&whole)?, copy)?;
    }
    Ok(Some(location))
}

pub fn from_url(url: tauri::Url) -> Option<Location> {
    Some(FilePath::Url(url))
}

pub fn name<R: Runtime>(window: &Window<R>, location: &Location) -> String {
    let in_address = match location {
        FilePath::Url(address) => name_in(address),
        FilePath::Path(_) => None,
    };
    let name = in_address.or_else(|| window.path().file_name(&location.to_string()));
    name.unwrap_or_else(|| spoken(window).say(&phrase!("dialogs-nameless-file")))
}

pub fn open<R: Runtime>(window: &Window<R>, location: Location) -> io::Result<File> {
    window.fs().open(location, OpenOptions::new().read(true).clone())
}
