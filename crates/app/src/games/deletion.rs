//! Deleting games, and undoing the latest deletion.

use std::sync::{Arc, Once};

use checkers_store::catalogue::GameRef;
use checkers_store::library::{Deletion, Library};
use checkers_store::{GameId, PlayedGame, StoreError};
use parking_lot::Mutex;

use crate::data::Storage;
use crate::error::{CommandError, CommandResult};

pub struct Bin {
    storage: Arc<Storage>,
    latest: Mutex<Option<Deleted>>,
    purged: Once,
}

struct Deleted {
    from_library: Option<Deletion>,
    played: Vec<PlayedGame>,
    /// Of the database that `played` came from.
    generation: u32,
}

impl Bin {
    pub fn new(storage: Arc<Storage>) -> Bin {
        Bin { storage, latest: Mutex::default(), purged: Once::new() }
    }

    /// What an earlier run deleted can no longer be brought back. A full disk, say, only puts off
    /// its removal until the next run.
    pub fn purge_once(&self) {
        self.purged.call_once(|| _ = self.storage.library.write_unless_importing(Library::purge));
    }

    pub fn delete(
        &self,
        chosen: &[GameRef],
        release: impl FnOnce(&[GameId]),
    ) -> Result<(), StoreError> {
        self.purge_once();
        let (library, store) = (&self.storage.library, &self.storage.store);
        let played: Vec<GameId> = chosen.iter().filter_map(|game| game.played_id()).collect();
        let others: Vec<GameRef> =
            chosen.iter().copied().filter(|game| game.played_id().is_none()).collect();

        // The library goes first, being the one that an import can make refuse.
        let hide = || library.write_unless_importing(|library| library.delete(&others));
        let from_library = (!others.is_empty()).then(hide).transpose()?;
        let mut deleted =
            Deleted { from_library, played: Vec::new(), generation: store.generation() };
        release(&played);
        match self.storage.write(|store| store.delete_played_games(&played)) {
            Ok(played) => deleted.played = played,
            Err(error) => return self.restore(&mut deleted).and(Err(error)),
        }
        *self.latest.lock() = Some(deleted);
        Ok(())
    }

    pub fn undo(&self) -> CommandResult<()> {
        let mut latest = self.latest.lock();
        self.restore(latest.as_mut().ok_or(CommandError::stale())?)?;
        *latest = None;
        Ok(())
    }

    fn restore(&self, deleted: &mut Deleted) -> Result<(), StoreError> {
        if let Some(deletion) = deleted.from_library {
            self.storage.library.write_unless_importing(|library| library.restore(deletion))?;
        }
        self.storage.write(|store| {
            if deleted.generation != self.storage.store.generation() {
                deleted.played.iter_mut().for_each(|game| game.id = None);
            }
            store.restore_played_games(&deleted.played)
        })
    }
}
