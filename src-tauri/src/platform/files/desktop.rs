use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rfd::AsyncFileDialog;
use tauri::{Builder, Runtime, Window};

use super::dialog::FileKind;

pub type Location = PathBuf;

pub fn register<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    builder
}

pub fn choose<R: Runtime>(
    window: &Window<R>,
    title: &'static str,
    kind: FileKind,
) -> tauri::Result<Vec<Location>> {
    let chosen = show(window, move |dialog| filter(dialog, kind).set_title(title).pick_files())?;
    Ok(chosen.into_iter().flatten().map(PathBuf::from).collect())
}

pub fn choose_one<R: Runtime>(
    window: &Window<R>,
    title: &'static str,
    kind: FileKind,
) -> tauri::Result<Option<Location>> {
    let chosen = show(window, move |dialog| filter(dialog, kind).set_title(title).pick_file())?;
    Ok(chosen.map(PathBuf::from))
}

pub(super) fn choose_new<R: Runtime>(
    window: &Window<R>,
    title: &'static str,
    kind: FileKind,
    name: String,
) -> tauri::Result<Option<Location>> {
    let chosen = show(window, move |dialog| {
        filter(dialog, kind).set_title(title).set_file_name(name).save_file()
    })?;
    Ok(chosen.map(PathBuf::from))
}

fn filter(dialog: AsyncFileDialog, kind: FileKind) -> AsyncFileDialog {
    let dialog = dialog.add_filter(kind.name, kind.endings);
    // A Mac joins the filters into one list of endings, and has no wildcard.
    if cfg!(target_os = "macos") { dialog } else { dialog.add_filter("All files", &["*"]) }
}

#[cfg(target_os = "macos")]
pub fn from_url(url: tauri::Url) -> Option<Location> {
    url.to_file_path().ok()
}

/// A dialog must be opened on the main thread, and waited for on another.
fn show<R: Runtime, F: Future + Send + 'static>(
    window: &Window<R>,
    open: impl FnOnce(AsyncFileDialog) -> F + Send + 'static,
) -> tauri::Result<F::Output> {
    let (sender, receiver) = std::sync::mpsc::channel();
    let parent = window.clone();
    window.run_on_main_thread(move || {
        let _ = sender.send(open(AsyncFileDialog::new().set_parent(&parent)));
    })?;
    let dialog = receiver.recv().map_err(|_| tauri::Error::FailedToReceiveMessage)?;
    Ok(tauri::async_runtime::block_on(dialog))
}

pub fn name<R: Runtime>(_: &Window<R>, location: &Location) -> String {
    location.file_name().unwrap_or(location.as_os_str()).to_string_lossy().into_owned()
}

pub fn open<R: Runtime>(_: &Window<R>, location: Location) -> io::Result<File> {
    if location.is_dir() { Err(io::Error::other("it is a folder")) } else { File::open(location) }
}

pub(super) fn write<R: Runtime>(
    _: &Window<R>,
    location: Location,
    contents: impl Read,
) -> io::Result<()> {
    replace(&location, contents)
}

/// An old file, perhaps the only backup, is not touched until the new one is whole on the disk.
fn replace(path: &Path, mut contents: impl Read) -> io::Result<()> {
    // A link stays a link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().unwrap_or(Path::new("."));
    // Made as any other file is, since a temporary one would be private.
    let mut unfinished = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(&path) {
        // Some disks have no permissions.
        let _ = unfinished.as_file().set_permissions(old.permissions());
    }
    io::copy(&mut contents, &mut unfinished)?;
    unfinished.as_file().sync_all()?;
    unfinished.persist(path)?;
    Ok(())
}

#[test]
fn a_write_that_fails_leaves_the_old_file_and_nothing_else() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::StorageFull.into())
        }
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pdn");
    for text in ["older", "old"] {
        replace(&path, text.as_bytes()).unwrap();
    }
    assert!(replace(&path, b"new".chain(Failing)).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
