//! Keeping the catalogue of played games up to date, at a cost that follows what has changed.

use super::{GameId, Store, played_games};
use crate::StoreError;
use crate::catalogue::{Batch, Catalogue, PLAYED, Shelf};
use crate::error::readable;

/// A move that is made meanwhile waits for one such step, which takes a few milliseconds.
const GAMES_IN_A_STEP: u32 = 32;

impl Store {
    /// The played games in which a person moved, as of the last [`Store::catalogue_some`].
    pub fn catalogue(&self) -> Catalogue<'_> {
        Catalogue::new(&self.connection, Shelf::Played)
    }

    pub fn is_catalogued(&self) -> Result<bool, StoreError> {
        Ok(!self.connection.prepare_cached("SELECT 1 FROM uncatalogued")?.exists([])?)
    }

    /// Catalogues a few of the games that have changed.
    pub fn catalogue_some(&mut self) -> Result<(), StoreError> {
        // What a power cut undoes is only done again, so this need not wait for the disk.
        self.connection.pragma_update(None, "synchronous", "NORMAL")?;
        let done = self.catalogue_step();
        self.connection.pragma_update(None, "synchronous", "FULL")?;
        done
    }

    fn catalogue_step(&mut self) -> Result<(), StoreError> {
        let transaction = self.connection.transaction()?;
        let sql = "DELETE FROM uncatalogued
                   WHERE game IN (SELECT game FROM uncatalogued ORDER BY game LIMIT ?)
                   RETURNING game";
        let changed: Vec<GameId> = transaction
            .prepare_cached(sql)?
            .query_map([GAMES_IN_A_STEP], |row| row.get(0))?
            .collect::<Result<_, _>>()?;
        let catalogue = Catalogue::new(&transaction, Shelf::Played);
        catalogue.remove(&changed)?;
        let games =
            changed.iter().filter_map(|&id| played_games::find(&transaction, id).transpose());
        let mut batch = Batch::new(catalogue);
        for game in readable(games)?.into_iter().filter(|game| game.has_player_move()) {
            batch.add(game.id, PLAYED, &game.tree())?;
        }
        batch.finish()?;
        Ok(transaction.commit()?)
    }
}
