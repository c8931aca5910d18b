//! The `game_texts` table: reading a game, and saving one.

use checkers_pdn::{Cause, GameTree};
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use super::Library;
use super::collections::collection_named;
use crate::StoreError;
use crate::catalogue::fnv;
use crate::catalogue::{Batch, Catalogue, GameRef, Shelf};

/// The name of the collection that [`Library::save`] adds to.
const SAVED: &str = "Saved from Study";
/// No game that is written in fewer bytes can pass any of the reader's limits.
const SURELY_READABLE: usize = 2_000;

/// A library game as it was when it was read. A number alone could come to name another game,
/// once the library has been replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Edition {
    pub game: GameRef,
    fingerprint: i64,
}

impl Edition {
    pub fn new(game: GameRef, pdn: &str) -> Edition {
        Edition { game, fingerprint: fingerprint(pdn) }
    }
}

/// A game as PDN, unless the reader would refuse that, as it does past its limits.
pub fn readable_pdn(tree: &GameTree) -> Result<String, Cause> {
    let pdn = tree.to_string();
    if pdn.len() > SURELY_READABLE {
        pdn.parse::<GameTree>().map_err(|fault| fault.cause().clone())?;
    }
    Ok(pdn)
}

impl Library {
    /// A game as PDN 3.0.
    pub fn pdn(&self, game: GameRef) -> Result<String, StoreError> {
        match read(&self.connection, game)? {
            (pdn, false) => Ok(pdn),
            (_, true) => Err(StoreError::NoSuchGame),
        }
    }

    /// For a list, which may be of deleted games. Tells whether this is one.
    pub fn listed_tree(&self, game: GameRef) -> Result<(GameTree, bool), StoreError> {
        let (pdn, is_deleted) = read(&self.connection, game)?;
        Ok((pdn.parse().map_err(StoreError::damaged)?, is_deleted))
    }

    /// A game with exactly these tags, moves and notes.
    pub fn edition_of(&self, tree: &GameTree) -> Result<Option<Edition>, StoreError> {
        let pdn = tree.to_string();
        Ok(find(&self.connection, &pdn)?.map(|game| Edition::new(game, &pdn)))
    }

    /// A game with all its tags and notes.
    pub fn tree(&self, game: GameRef) -> Result<(GameTree, Edition), StoreError> {
        let pdn = self.pdn(game)?;
        Ok((pdn.parse().map_err(StoreError::damaged)?, Edition::new(game, &pdn)))
    }

    /// Saves a game `over` that edition, if the library still holds it, or else as a new game.
    pub fn save(&mut self, tree: &GameTree, over: Option<Edition>) -> Result<Edition, StoreError> {
        let pdn = readable_pdn(tree).map_err(StoreError::Unsavable)?;
        let transaction = self.write()?;
        let sql = "SELECT id, collection FROM games JOIN game_texts ON id = game
                   WHERE id = ? AND fingerprint = ? AND deletion IS NULL";
        let key = over.map(|old| (old.game.0, old.fingerprint)).unzip();
        let old =
            transaction.query_row(sql, key, |row| Ok((row.get(0)?, row.get(1)?))).optional()?;
        let (id, collection) = match old {
            Some((id, collection)) => (Some(id), collection),
            None => (None, collection_named(&transaction, SAVED)?),
        };
        let catalogue = Catalogue::new(&transaction, Shelf::Library);
        catalogue.remove(id.as_slice())?;
        let mut batch = Batch::new(catalogue);
        let id = batch.add(id, collection, tree, None)?;
        batch.finish()?;
        write(&transaction, id, &pdn)?;
        transaction.commit()?;
        Ok(Edition::new(GameRef(id), &pdn))
    }
}

pub(super) fn write(connection: &Connection, game: i64, pdn: &str) -> Result<(), StoreError> {
    let mut insert = connection.prepare_cached("REPLACE INTO game_texts VALUES (?, ?, ?)")?;
    insert.execute(params![game, fingerprint(pdn), pdn])?;
    Ok(())
}

/// A game's text, and whether it is deleted.
pub(super) fn read(connection: &Connection, game: GameRef) -> Result<(String, bool), StoreError> {
    let mut query = connection.prepare_cached(
        "SELECT CAST(pdn AS BLOB), deletion NOT NULL FROM games LEFT JOIN game_texts ON id = game
         WHERE id = ?",
    )?;
    let found = query.query_row([game.0], |row| row.try_into()).optional()?;
    let (bytes, is_deleted): (Option<Vec<u8>>, bool) = found.ok_or(StoreError::NoSuchGame)?;
    let bytes = bytes.ok_or(StoreError::damaged("its moves are missing"))?;
    Ok((String::from_utf8(bytes).map_err(StoreError::damaged)?, is_deleted))
}

/// A game with exactly this text.
pub(super) fn find(connection: &Connection, pdn: &str) -> Result<Option<GameRef>, StoreError> {
    let mut query = connection.prepare_cached(
        "SELECT id FROM game_texts JOIN games ON id = game
         WHERE fingerprint = ? AND pdn = ? AND deletion IS NULL",
    )?;
    Ok(query.query_row(params![fingerprint(pdn), pdn], |row| row.get(0).map(GameRef)).optional()?)
}

fn fingerprint(pdn: &str) -> i64 {
    fnv(pdn.bytes())
}
