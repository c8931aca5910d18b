//! Backing up and restoring, with progress and cancel.

use checkers_store::{StoreError, backup};
use tauri::ipc::Channel;
use tauri::{Manager, Runtime, State, Window};

use crate::data::save_again;
use crate::error::CommandResult;
use crate::files::{self, FileKind, NewFile};
use crate::games::Games;
use crate::play::Play;
use crate::stopper::Stopper;
use crate::storage::Storage;
use crate::study::Study;
use crate::watch::Watch;

const BACKUPS: FileKind = FileKind { name: "Checkers Master backups", endings: &[backup::ENDING] };
/// The share of a restore that goes to reading the backup.
const UNPACKING: f64 = 0.4;

#[derive(Default)]
pub struct Backups(Stopper);

/// Asks where to save a backup. Returns the file's name, or nothing if that was cancelled.
#[tauri::command]
pub fn back_up<R: Runtime>(
    window: Window<R>,
    backups: State<Backups>,
    storage: State<Storage>,
    day: String,
    progress: Channel<f64>,
) -> CommandResult<Option<String>> {
    let name = format!("checkers-{day}.{}", backup::ENDING);
    files::save(&window, NewFile { title: "Back up", kind: BACKUPS, name }, || {
        save_again(storage.clone(), window.state())?;
        let mut watch = Watch::new(&backups.0, progress);
        Ok(unless_cancelled(backup::make(storage.folder(), |share| watch.note(share)))?)
    })
}

/// Asks for a backup, and restores it. Returns where the data that it replaced is kept, or nothing
/// if that was cancelled. The page must then load afresh.
#[tauri::command]
pub fn restore<R: Runtime>(
    window: Window<R>,
    backups: State<Backups>,
    storage: State<Storage>,
    play: State<Play>,
    progress: Channel<f64>,
) -> CommandResult<Option<String>> {
    let Some(location) = files::choose_one(&window, "Restore", BACKUPS)? else { return Ok(None) };
    let file = files::open(&window, location).map_err(StoreError::NoBackup)?;
    let bytes = file.metadata().map_or(0, |file| file.len());
    let mut watch = Watch::new(&backups.0, progress);
    let unpacked = backup::unpack(file, bytes, storage.folder(), |s| watch.note(UNPACKING * s));
    let Some(unpacked) = unless_cancelled(unpacked)? else { return Ok(None) };
    save_again(storage, play.clone())?;
    let note = |share| watch.note(UNPACKING + (1.0 - UNPACKING) * share);
    let Some(replaced) = unless_cancelled(play.reload_after(|| unpacked.restore(note))).transpose()
    else {
        return Ok(None);
    };
    // A failure may have come after the library was replaced.
    window.state::<Games>().reload();
    window.state::<Study>().reload();
    Ok(Some(replaced?.display().to_string()))
}

#[tauri::command]
pub fn cancel_backup(backups: State<Backups>) {
    backups.0.stop();
}

fn unless_cancelled<T>(result: Result<T, StoreError>) -> Result<Option<T>, StoreError> {
    match result {
        Err(StoreError::Cancelled) => Ok(None),
        other => other.map(Some),
    }
}
