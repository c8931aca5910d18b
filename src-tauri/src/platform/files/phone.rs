//! A phone's dialogs return addresses, such as Android's `content://`, that only the system opens.

use std::fs::File;
use std::io::{self, Read};

use tauri::{Builder, Manager, Runtime, Window};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use super::dialog::{FileKind, name_in};

pub type Location = FilePath;

pub fn register<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    builder.plugin(tauri_plugin_dialog::init()).plugin(tauri_plugin_fs::init())
}

pub fn choose<R: Runtime>(
    window: &Window<R>,
    title: &str,
    _: FileKind,
) -> tauri::Result<Vec<Location>> {
    Ok(window.dialog().file().set_title(title).blocking_pick_files().unwrap_or_default())
}

pub fn choose_one<R: Runtime>(
    window: &Window<R>,
    title: &str,
    _: FileKind,
) -> tauri::Result<Option<Location>> {
    Ok(window.dialog().file().set_title(title).blocking_pick_file())
}

pub(super) fn choose_new<R: Runtime>(
    window: &Window<R>,
    title: &str,
    _: FileKind,
    name: String,
) -> tauri::Result<Option<Location>> {
    Ok(window.dialog().file().set_title(title).set_file_name(name).blocking_save_file())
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
    name.unwrap_or_else(|| "Games".to_owned())
}

pub fn open<R: Runtime>(window: &Window<R>, location: Location) -> io::Result<File> {
    window.fs().open(location, OpenOptions::new().read(true).clone())
}

/// The system grants only the file itself, so it is written in place.
pub(super) fn write<R: Runtime>(
    window: &Window<R>,
    location: Location,
    mut contents: impl Read,
) -> io::Result<()> {
    let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
    io::copy(&mut contents, &mut window.fs().open(location, options)?).map(drop)
}
