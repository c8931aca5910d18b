//! The data folder, and its SQLite databases: played games and settings, and the [`library`].
//!
//! This crate is internal to Checkers Master: its API may change in any release. What it writes
//! may not, except through a new migration.

pub mod backup;
mod error;
pub mod library;
mod open;
mod played_game;
mod played_games;
mod practice;
mod rated_games;
mod reviews;
mod settings;

use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

pub use error::StoreError;
pub use played_game::{Computer, EndReason, Ending, GameId, PlayedGame};
pub use practice::{Mistake, PuzzleAttempt};
pub use rated_games::RatedGame;

/// The app's identifier, as in `tauri.conf.json`, which names its data folder.
pub const IDENTIFIER: &str = "org.checkersmaster.checkers";

/// An open database. Every write is on the disk when its method returns.
pub struct Store {
    connection: rusqlite::Connection,
}

/// The time as it is stored: seconds since 1970, UTC.
pub fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() as i64
}

/// `CHECKERS_DATA_DIR`, when it is set.
pub fn data_dir_override() -> Option<PathBuf> {
    std::env::var_os("CHECKERS_DATA_DIR").filter(|dir| !dir.is_empty()).map(PathBuf::from)
}

/// Where the app and the command line keep their data on a desktop. It may not exist yet.
pub fn data_dir() -> Result<PathBuf, StoreError> {
    data_dir_override()
        .or_else(|| dirs::data_dir().map(|dir| dir.join(IDENTIFIER)))
        .ok_or(StoreError::NoDataFolder)
}
