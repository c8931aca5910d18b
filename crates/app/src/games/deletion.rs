//! Deleting games, and bringing them back: the latest by Undo, and any from Recently deleted.

use std::sync::Arc;

use checkers_store::catalogue::{CollectionId, GameRef};
use checkers_store::library::{Library, LibraryId};
use checkers_store::{GameId, PlayedGame, StoreError};
use parking_lot::Mutex;

use crate::data::Storage;
use crate::error::{CommandError, CommandResult};

const SECONDS_KEPT: i64 = 30 * 24 * 60 * 60;

pub struct Bin {
    storage: Arc<Storage>,
    latest: Mutex<Option<Deleted>>,
}

struct Deleted {
    library: LibraryId,
    from_library: Vec<GameRef>,
    /// The collection that went with them, and the played games that were filed in it.
    collection: Option<(CollectionId, Vec<GameRef>)>,
    played: Vec<PlayedGame>,
    /// Of the database that `played` came from.
    generation: u32,
}

impl Bin {
    pub fn new(storage: Arc<Storage>) -> Bin {
        Bin { storage, latest: Mutex::default() }
    }

    /// Games that were deleted by this time can no longer be brought back.
    pub fn expiry(&self) -> i64 {
        self.storage.now() - SECONDS_KEPT
    }

    /// Removes the games whose time is up.
    pub fn purge(&self) -> Result<(), StoreError> {
        let (expiry, library) = (self.expiry(), &self.storage.library);
        let played = self.storage.store.read(|store| store.deleted_by(expiry))?;
        if !played.is_empty() {
            self.storage.write(|store| store.purge(&played))?;
        }
        if library.read(|library| library.has_deleted_by(expiry))? {
            library.write_unless_importing(|library| library.purge(expiry))?;
        }
        Ok(())
    }

    pub fn delete(
        &self,
        chosen: &[GameRef],
        collection: Option<CollectionId>,
        release: impl FnOnce(&[GameId]),
    ) -> Result<(), StoreError> {
        let (store, now) = (&self.storage.store, self.storage.now());
        let (played, from_library) = by_shelf(chosen);
        let library = self.storage.library.read(Library::id)?;
        let filed = |id| store.read(|store| Ok((id, store.filed_in(library, id)?)));
        let mut deleted = Deleted {
            library,
            from_library,
            collection: collection.map(filed).transpose()?,
            played: Vec::new(),
            generation: store.generation(),
        };
        // The library goes first, being the one that an import can make refuse.
        if !deleted.from_library.is_empty() || collection.is_some() {
            self.storage.library.write_unless_importing(|library| {
                collection.map_or(Ok(()), |id| library.keep_collection(id, false))?;
                library.delete(&deleted.from_library, now)
            })?;
        }
        release(&played);
        let binned = self.storage.write(|store| {
            if let Some((_, filed)) = &deleted.collection {
                store.file(library, filed, None)?;
            }
            store.delete_played_games(&played, now)
        });
        match binned {
            Ok(played) => deleted.played = played,
            Err(error) => return self.take_back(&deleted).and(Err(error)),
        }
        *self.latest.lock() = Some(deleted);
        Ok(())
    }

    pub fn undo(&self) -> CommandResult<()> {
        let mut latest = self.latest.lock();
        self.take_back(latest.as_ref().ok_or(CommandError::stale())?)?;
        *latest = None;
        Ok(())
    }

    pub fn restore(&self, chosen: &[GameRef]) -> Result<(), StoreError> {
        let (played, others) = by_shelf(chosen);
        if !others.is_empty() {
            self.storage.library.write_unless_importing(|library| library.undelete(&others))?;
        }
        self.storage.write(|store| store.undelete_played_games(&played))
    }

    /// Removes deleted games without waiting for their time to be up.
    pub fn erase(&self, chosen: &[GameRef]) -> Result<(), StoreError> {
        let (played, others) = by_shelf(chosen);
        if !others.is_empty() {
            self.storage.library.write_unless_importing(|library| library.expire(&others))?;
        }
        self.storage.write(|store| store.purge(&played))?;
        *self.latest.lock() = None;
        self.purge()
    }

    /// Either database may have been set aside since, and its numbers then name other games.
    fn take_back(&self, deleted: &Deleted) -> Result<(), StoreError> {
        let Deleted { library, from_library, collection, played, generation } = deleted;
        let is_same_library = self.storage.library.read(Library::id)? == *library;
        if is_same_library && (!from_library.is_empty() || collection.is_some()) {
            self.storage.library.write_unless_importing(|library| {
                collection.iter().try_for_each(|(id, _)| library.keep_collection(*id, true))?;
                library.undelete(from_library)
            })?;
        }
        self.storage.write(|store| {
            if *generation != self.storage.store.generation() {
                let anew = |game: &PlayedGame| PlayedGame { id: None, ..game.clone() };
                return store.restore_played_games(&played.iter().map(anew).collect::<Vec<_>>());
            }
            collection.iter().try_for_each(|(id, filed)| store.file(*library, filed, Some(*id)))?;
            store.undelete_played_games(&played.iter().filter_map(|it| it.id).collect::<Vec<_>>())
        })
    }
}

/// The played games, and the library's.
fn by_shelf(games: &[GameRef]) -> (Vec<GameId>, Vec<GameRef>) {
    let others = games.iter().copied().filter(|game| game.played_id().is_none());
    (games.iter().filter_map(|game| game.played_id()).collect(), others.collect())
}
