//! Deleting games, and bringing them back: the latest by Undo, and any from Recently deleted.

use checkers_store::catalogue::{Filter, GameOrder, GameRef};
use checkers_store::{Change, CollectionId, GameKey, StoreError};

use super::{Deleted, Games};
use crate::archive::facts::{FOR_GOOD, set_deletions};
use crate::archive::purging::{expiry, garbage};
use crate::error::{CommandError, CommandResult};
use crate::pin::Pin;

impl Games {
    /// `release` is given them just before they go.
    pub(crate) fn delete(
        &self,
        chosen: &[GameRef],
        collection: Option<CollectionId>,
        release: impl FnOnce(&[GameKey]),
    ) -> CommandResult<()> {
        let mut change = self.storage.change();
        let listed = self.to_change(chosen)?.into_iter().filter(|place| place.deletion.is_none());
        let games: Vec<GameKey> = listed.map(|place| place.key).collect();
        collection.map(|id| self.keep_collection(&mut change, id, false)).transpose()?;
        release(&games);
        self.set_deletion(change, &games, Some(self.storage.now()))?;
        *self.last_deleted.lock() = Some(Deleted { games, collection });
        Ok(())
    }

    /// Its games go to Recently deleted. Those played here stay, and return to it with the rest.
    pub fn delete_collection(&self, id: CollectionId) -> CommandResult<()> {
        let filter = Filter { collection: Some(id), ..Filter::default() };
        let found = self.storage.in_library(|library| library.search(&filter))?;
        self.delete(&GameOrder::Listed.arrange(found), Some(id), |_| {})
    }

    pub fn undo_delete(&self) -> CommandResult<()> {
        let (mut last, mut change) = (self.last_deleted.lock(), self.storage.change());
        let Deleted { games, collection } = last.as_ref().ok_or(CommandError::stale())?;
        collection.map(|id| self.keep_collection(&mut change, id, true)).transpose()?;
        self.set_deletion(change, games, None)?;
        *last = None;
        Ok(())
    }

    /// Brings games back from Recently deleted.
    pub fn restore(&self, chosen: &[GameRef]) -> CommandResult<()> {
        Ok(self.set_deletion(self.storage.change(), &self.recently_deleted(chosen)?, None)?)
    }

    /// Removes games from Recently deleted for good.
    pub fn erase(&self, chosen: &[GameRef]) -> CommandResult<()> {
        Pin(&self.storage.database).admit()?;
        self.set_deletion(self.storage.change(), &self.recently_deleted(chosen)?, Some(FOR_GOOD))?;
        *self.last_deleted.lock() = None;
        self.purge();
        Ok(())
    }

    /// Frees the room of the games whose time is up. A full disk, say, only puts that off.
    pub(super) fn purge(&self) {
        let (storage, now) = (&self.storage, self.storage.now());
        let purge = || {
            let played = storage.in_played(|played| played.deleted_by(expiry(now)))?;
            let others = storage.in_library(|library| library.deleted_by(expiry(now)))?;
            for (index, expired) in [(&storage.played, played), (&storage.database.library, others)]
            {
                if expired.is_empty() {
                    continue;
                }
                let catalogue = index.writer()?;
                let (mut batch, mut gone) = (catalogue.batch()?, Vec::new());
                for (row, place) in expired {
                    gone.extend(storage.read(|facts| garbage(facts, place.key, now))?);
                    batch.remove(row)?;
                }
                storage.database.store.forget(&gone)?;
                batch.finish()?;
            }
            Ok::<(), StoreError>(())
        };
        let _ = purge();
    }

    fn recently_deleted(&self, chosen: &[GameRef]) -> Result<Vec<GameKey>, StoreError> {
        let expiry = expiry(self.storage.now());
        let deleted = self.to_change(chosen)?.into_iter().filter(|it| it.deletion > Some(expiry));
        Ok(deleted.map(|place| place.key).collect())
    }

    fn set_deletion(
        &self,
        mut change: Change,
        games: &[GameKey],
        time: Option<i64>,
    ) -> Result<(), StoreError> {
        self.storage.read(|facts| set_deletions(facts, &mut change, games, time))?;
        self.storage.save(change);
        Ok(())
    }
}
