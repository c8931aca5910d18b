//! Commands on the player's data as a whole: saving what failed, backing up and restoring.

use checkers_store::backup;
use serde::Serialize;
use tauri::{Runtime, State, Window};
use ts_rs::TS;

use crate::error::CommandResult;
use crate::files::{self, FileKind};
use crate::games::Games;
use crate::play::Play;
use crate::storage::Storage;
use crate::study::Study;

const BACKUPS: FileKind = FileKind { name: "Checkers Master backups", endings: &[backup::ENDING] };

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct About {
    version: &'static str,
    data_folder: String,
}

#[tauri::command]
pub fn about(storage: State<Storage>) -> About {
    let data_folder = storage.folder().display().to_string();
    About { version: env!("CARGO_PKG_VERSION"), data_folder }
}

/// Succeeds once nothing is left unsaved.
#[tauri::command]
pub fn save_again(storage: State<Storage>, play: State<Play>) -> CommandResult<()> {
    storage.catch_up()?;
    Ok(play.catch_up()?)
}

/// Asks where to save a backup. Returns the file's name, or nothing if that was cancelled.
#[tauri::command]
pub fn back_up<R: Runtime>(
    window: Window<R>,
    storage: State<Storage>,
    play: State<Play>,
    day: String,
) -> CommandResult<Option<String>> {
    let offered = format!("checkers-{day}.{}", backup::ENDING);
    let chosen = files::choose_new(&window, "Back up", BACKUPS, offered)?;
    let Some(location) = chosen else { return Ok(None) };
    save_again(storage.clone(), play)?;
    // An old file is not touched until there is something to replace it with.
    let made = backup::make(storage.folder())?;
    files::save(&window, location, made).map(Some)
}

/// Asks for a backup, and restores it. Returns where the data that it replaced is kept, or nothing
/// if that was cancelled. The page must then load afresh.
#[tauri::command]
pub fn restore<R: Runtime>(
    window: Window<R>,
    storage: State<Storage>,
    play: State<Play>,
    games: State<Games>,
    study: State<Study>,
) -> CommandResult<Option<String>> {
    let Some(location) = files::choose_one(&window, "Restore", BACKUPS)? else { return Ok(None) };
    let file = files::open(&window, location).map_err(checkers_store::StoreError::NoBackup)?;
    let unpacked = backup::unpack(file, storage.folder())?;
    save_again(storage, play.clone())?;
    let replaced = play.reload_after(|| unpacked.restore());
    games.reload();
    study.reload();
    Ok(Some(replaced?.display().to_string()))
}
