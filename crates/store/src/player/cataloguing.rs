//! Keeping the catalogue of played games up to date, at a cost that follows what has changed.

use std::collections::HashSet;

use super::{Store, bin, notes, played_games};
use crate::StoreError;
use crate::catalogue::{Batch, Catalogue, Line, PLAYED, Shelf};
use crate::error::readable;
use crate::played_game::GameId;

/// A move that is made meanwhile waits for one such step, which takes a few milliseconds.
const GAMES_IN_A_STEP: u32 = 32;

impl Store {
    /// The played games in which a person moved, as of the last [`Store::catalogue_some`].
    pub fn catalogue(&self) -> Catalogue<'_> {
        Catalogue::new(&self.connection, Shelf::Played)
    }

    /// The catalogued games that have these moves.
    pub fn played_along(&self, line: Line) -> Result<Vec<GameId>, StoreError> {
        let sql = "SELECT id FROM games WHERE line = ? AND deletion IS NULL ORDER BY id DESC";
        readable(
            self.connection.prepare_cached(sql)?.query_and_then([line], |row| Ok(row.get(0)?))?,
        )
    }

    /// The lines of all the games that the player has played or claimed.
    pub fn own_lines(&self) -> Result<HashSet<Line>, StoreError> {
        let sql = "SELECT line FROM games WHERE line NOT NULL UNION ALL SELECT line FROM claims";
        let lines =
            readable(self.connection.prepare(sql)?.query_and_then([], |row| Ok(row.get(0)?))?)?;
        Ok(lines.into_iter().collect())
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
        let find = |&id: &GameId| match played_games::find(&transaction, id) {
            Ok(None) => bin::find(&transaction, id).transpose(),
            found => found.transpose(),
        };
        let games = readable(changed.iter().filter_map(find))?;
        let mut batch = Batch::new(catalogue);
        let sql = "UPDATE games SET line = ?2,
                       deletion = (SELECT deleted_at FROM binned_games
                                   WHERE id = ?1 AND ?1 NOT IN (SELECT id FROM played_games))
                   WHERE id = ?1";
        for game in games.iter().filter(|game| game.has_player_move()) {
            let tree = notes::annotated(&transaction, game)?;
            let id = batch.add(game.id, PLAYED, &tree, Some(game))?;
            transaction.prepare_cached(sql)?.execute((id, Line::of_tree(&tree)))?;
        }
        batch.finish()?;
        Ok(transaction.commit()?)
    }
}
