//! The Games screen: every game played or imported, and the player's record.

pub mod commands;
mod filter;
pub mod inbox;
pub mod transfer;
mod view;

use checkers_store::library::{self, Deletion, Library};
use checkers_store::{PlayedGame, StoreError};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
#[cfg(test)]
pub use {filter::*, transfer::*, view::*};

use crate::stopper::Stopper;
use crate::storage::Storage;

/// Names a played, imported or saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
pub struct GameRef(i64);

impl From<GameRef> for library::GameRef {
    fn from(game: GameRef) -> library::GameRef {
        library::GameRef(game.0)
    }
}

impl From<library::GameRef> for GameRef {
    fn from(game: library::GameRef) -> GameRef {
        GameRef(game.0)
    }
}

pub struct Games {
    storage: Storage,
    /// Opened at its first use, so that it adds nothing to start-up.
    library: Mutex<Option<Library>>,
    /// The latest deletion, which can still be undone.
    deleted: Mutex<Option<Deleted>>,
    /// Of the import or export in progress.
    stopper: Stopper,
}

struct Deleted {
    from_library: Option<Deletion>,
    played: Vec<PlayedGame>,
}

impl Games {
    pub fn new(storage: Storage) -> Games {
        Games {
            storage,
            library: Mutex::default(),
            deleted: Mutex::default(),
            stopper: Stopper::default(),
        }
    }

    /// Runs `work` on the library, brought up to date with the played games. One found damaged is
    /// set aside for a new one.
    pub fn with<T>(
        &self,
        work: impl FnOnce(&mut Library) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let mut slot = self.library.lock();
        let library = match &mut *slot {
            Some(library) => library,
            None => {
                let opened =
                    self.open().or_else(|error| self.set_aside(error).and_then(|()| self.open()));
                slot.insert(opened?)
            }
        };
        self.storage.with(|store| library.follow(store))?;
        match work(library) {
            Err(error) if error.is_damaged_file() => {
                *slot = None;
                let cause = error.to_string();
                self.set_aside(error).and(Err(StoreError::DamagedRecord(cause)))
            }
            result => result,
        }
    }

    /// Forgets what it has read, after the databases were replaced.
    pub fn reload(&self) {
        *self.deleted.lock() = None;
        *self.library.lock() = None;
    }

    /// What an earlier run deleted can no longer be brought back, so now it is purged.
    fn open(&self) -> Result<Library, StoreError> {
        let mut library = Library::open(self.storage.folder())?;
        match library.purge() {
            Err(error) if error.is_damaged_file() => Err(error),
            // A full disk, say, need not keep the games from being read.
            _ => Ok(library),
        }
    }

    /// Passes on any error but that of a damaged file.
    fn set_aside(&self, error: StoreError) -> Result<(), StoreError> {
        if !error.is_damaged_file() {
            return Err(error);
        }
        let aside = Library::set_aside(self.storage.folder())?;
        self.storage.tell(format!(
            "Your imported games were damaged, so a new file was started. The old one is in {}.",
            aside.display()
        ));
        Ok(())
    }
}
