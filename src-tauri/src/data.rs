//! Commands on the player's data as a whole: where it is, and saving what failed.

use serde::Serialize;
use tauri::State;
use ts_rs::TS;

use crate::error::CommandResult;
use crate::play::Play;
use crate::storage::Storage;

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
