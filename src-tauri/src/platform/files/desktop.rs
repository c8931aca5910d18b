use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::PathBuf;

use checkers_app::CommandResult;
use checkers_words::{Language, Phrase, phrase};
use rfd::AsyncFileDialog;
use tauri::{Builder, Runtime, Window};

use super::checked;
use super::dialog::NewFile;
use super::errors::{no_dialog, unwritable};
use super::kinds::FileKind;
use crate::platform::language::spoken;

pub type Location = PathBuf;

pub fn register<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    builder
}

pub fn choose<R: Runtime>(
    window: &Window<R>,
    title: Phrase,
    kind: FileKind,
) -> tauri::Result<Vec<Location>> {
    let chosen = show(window, title, Some(kind), AsyncFileDialog::pick_files)?;
    Ok(chosen.into_iter().flatten().map(PathBuf::from).collect())
}

pub fn choose_one<R: Runtime>(
    window: &Window<R>,
    title: Phrase,
    kind: FileKind,
) -> tauri::Result<Option<Location>> {
    let chosen = show(window, title, Some(kind), AsyncFileDialog::pick_file)?;
    Ok(chosen.map(PathBuf::from))
}

pub fn choose_folder<R: Runtime>(
    window: &Window<R>,
    title: Phrase,
) -> tauri::Result<Option<PathBuf>> {
    Ok(show(window, title, None, AsyncFileDialog::pick_folder)?.map(PathBuf::from))
}

/// Returns the file's name, or nothing if the dialog or `make` was cancelled.
pub fn save<R: Runtime, C: Read + Seek>(
    window: &Window<R>,
    file: NewFile,
    make: impl FnOnce() -> CommandResult<Option<C>>,
) -> CommandResult<Option<String>> {
    let chosen = show(window, file.title, Some(file.kind), move |dialog| {
        dialog.set_file_name(file.name).save_file()
    });
    let Some(path) = chosen.map_err(no_dialog)?.map(PathBuf::from) else { return Ok(None) };
    let Some(contents) = make()? else { return Ok(None) };
    let name = name(window, &path);
    checked::replace(&path, contents).map_err(unwritable(&name))?;
    Ok(Some(name))
}

fn filter(dialog: AsyncFileDialog, kind: FileKind, language: Language) -> AsyncFileDialog {
    let dialog = dialog.add_filter(language.say(&kind.name()), kind.endings());
    // A Mac joins the filters into one list of endings, and has no wildcard.
    match cfg!(target_os = "macos") {
        true => dialog,
        false => dialog.add_filter(language.say(&phrase!("dialogs-kind-all")), &["*"]),
    }
}

#[cfg(target_os = "macos")]
pub fn from_url(url: tauri::Url) -> Option<Location> {
    url.to_file_path().ok()
}

/// A dialog must be opened on the main thread, and waited for on another.
fn show<R: Runtime, F: Future + Send + 'static>(
    window: &Window<R>,
    title: Phrase,
    kind: Option<FileKind>,
    open: impl FnOnce(AsyncFileDialog) -> F + Send + 'static,
) -> tauri::Result<F::Output> {
    let (sender, receiver) = std::sync::mpsc::channel();
    let (parent, language) = (window.clone(), spoken(window));
    window.run_on_main_thread(move || {
        let mut dialog = AsyncFileDialog::new().set_parent(&parent).set_title(language.say(&title));
        if let Some(kind) = kind {
            dialog = filter(dialog, kind, language);
        }
        let _ = sender.send(open(dialog));
    })?;
    let dialog = receiver.recv().map_err(|_| tauri::Error::FailedToReceiveMessage)?;
    Ok(tauri::async_runtime::block_on(dialog))
}

pub fn name<R: Runtime>(_: &Window<R>, location: &Location) -> String {
    location.file_name().unwrap_or(location.as_os_str()).to_string_lossy().into_owned()
}

pub fn open<R: Runtime>(_: &Window<R>, location: Location) -> io::Result<File> {
    if location.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(location) }
}

pub fn clipboard_text<R: Runtime>(_: &Window<R>) -> Option<String> {
    arboard::Clipboard::new().ok()?.get_text().ok()
}
