//! Adding games to a catalogue and removing them, inside the caller's transaction.

use std::collections::BTreeSet;

use checkers_pdn::{GameTree, NodeId};

use super::entry::{self, result_code};
use super::visits::{Visit, move_key, position_key};
use super::{Catalogue, CollectionId};
use crate::StoreError;
use crate::played_game::PlayedGame;

/// Bounds an import's memory when its games are very long.
const MOST_IN_A_BATCH: usize = 500_000;

/// Adds games. Their visits wait, to be written in the table's own order, which is the quickest.
pub struct Batch<'a> {
    catalogue: Catalogue<'a>,
    block: i64,
    visits: Vec<((i64, i64), Visit)>,
}

impl Batch<'_> {
    pub fn new(catalogue: Catalogue<'_>) -> Batch<'_> {
        Batch { catalogue, block: 0, visits: Vec::new() }
    }

    /// Adds a game under `id`, or under a new id, which it returns.
    pub fn add(
        &mut self,
        id: Option<i64>,
        collection: CollectionId,
        tree: &GameTree,
        played: Option<&PlayedGame>,
    ) -> Result<i64, StoreError> {
        let game = entry::write(self.catalogue.connection, id, collection, tree, played)?;
        let block = game / self.catalogue.games_in_a_block();
        if block != self.block || self.visits.len() > MOST_IN_A_BATCH {
            self.flush()?;
            self.block = block;
        }
        let result = result_code(tree.result());
        for node in std::iter::once(NodeId::ROOT).chain(tree.main_line()).map(|id| &tree[id]) {
            let next = node.children().first().and_then(|&id| tree[id].mv()).map_or(0, move_key);
            self.visits.push((position_key(node.position()), Visit { game, next, result }));
        }
        Ok(game)
    }

    pub fn finish(mut self) -> Result<(), StoreError> {
        self.flush()
    }

    fn flush(&mut self) -> Result<(), StoreError> {
        // The sort is stable, so a game's first visit comes first and its later ones are ignored.
        self.visits.sort_by_key(|&(position, _)| position);
        let sql = "INSERT OR IGNORE INTO visits VALUES (?, ?, ?, ?, ?, ?)";
        let mut insert = self.catalogue.connection.prepare_cached(sql)?;
        for ((pieces, kings), Visit { game, next, result }) in self.visits.drain(..) {
            insert.execute((self.block, pieces, kings, game, next, result))?;
        }
        Ok(())
    }
}

impl Catalogue<'_> {
    /// Makes the texts of a library game's row again.
    pub(crate) fn describe_again(&self, game: i64, tree: &GameTree) -> Result<(), StoreError> {
        entry::write(self.connection, Some(game), 0, tree, None).map(drop)
    }

    /// Removes those of these games that it holds.
    pub(crate) fn remove(&self, games: &[i64]) -> Result<(), StoreError> {
        let mut blocks = BTreeSet::new();
        let mut delete = self.connection.prepare_cached("DELETE FROM games WHERE id = ?")?;
        for game in games {
            if delete.execute([game])? > 0 {
                blocks.insert(game / self.games_in_a_block());
            }
        }
        let sql = "DELETE FROM visits
                   WHERE block = ? AND +game IN (SELECT value FROM json_each(?))";
        let games = serde_json::to_string(games).map_err(StoreError::damaged)?;
        for block in blocks {
            self.connection.prepare_cached(sql)?.execute((block, &games))?;
        }
        Ok(())
    }
}
