//! The library: every imported, saved and played game, to be searched and explored.

mod date;
mod deletion;
mod entry;
mod import;
mod own_games;
mod search;
mod visits;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use checkers_pdn::GameTree;
use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior};
use rusqlite_migration::M;

use crate::{GameId, PlayedGame, StoreError, open};
pub use date::DateSpan;
pub use deletion::Deletion;
pub use import::ImportReport;
pub use search::{Filter, Order};
pub use visits::Continuation;

pub(crate) const FILE_NAME: &str = "library.sqlite";

/// Only ever append, as for the other database.
pub(crate) const MIGRATIONS: &[M] =
    &[M::up(include_str!("../../migrations/library/1-games-and-positions.sql"))];

/// A connection to the library. Others can read while one imports, and see nothing of the import
/// until it is whole.
pub struct Library {
    connection: Connection,
    /// A copy of the played games, as of the last [`Library::follow`].
    played: BTreeMap<GameId, PlayedGame>,
    followed_revision: Option<u64>,
}

/// Names a played game or a library game in one number, negative for a played one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameRef(pub i64);

impl GameRef {
    pub fn played(id: GameId) -> GameRef {
        GameRef(-id)
    }

    /// Its id among the played games, if it is one.
    pub fn played_id(self) -> Option<GameId> {
        self.0.checked_neg().filter(|&id| id > 0)
    }
}

pub type CollectionId = i64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    pub id: CollectionId,
    pub name: String,
    pub games: u32,
}

impl Library {
    /// The collection of the played games.
    pub const PLAYED: CollectionId = 0;
    /// The name of the collection that [`Library::save`] adds to.
    const SAVED: &str = "Saved from Study";

    /// Opens the library in `folder`, as [`Store::open`](crate::Store::open) does its own file.
    pub fn open(folder: &Path) -> Result<Library, StoreError> {
        let connection = open::database(folder, FILE_NAME, MIGRATIONS)?;
        // The only long write is an import, and waiting for one would look like a hang.
        connection.busy_timeout(Duration::from_secs(1))?;
        connection.execute_batch(
            "PRAGMA cache_size = -16384;
             PRAGMA journal_size_limit = 4194304;
             PRAGMA temp_store = MEMORY;
             CREATE TEMP TABLE own_games AS SELECT * FROM games WHERE FALSE;
             CREATE UNIQUE INDEX temp.own_game_ids ON own_games (id);
             CREATE TEMP VIEW all_games AS
                 SELECT * FROM own_games UNION ALL SELECT * FROM games WHERE deletion IS NULL;",
        )?;
        Ok(Library { connection, played: BTreeMap::new(), followed_revision: None })
    }

    /// Moves a damaged library to a new subfolder, which it returns.
    pub fn set_aside(folder: &Path) -> Result<PathBuf, StoreError> {
        open::set_aside(folder, FILE_NAME)
    }

    /// A game of either kind, with all its tags and notes.
    pub fn tree(&self, game: GameRef) -> Result<GameTree, StoreError> {
        match self.played(game) {
            Some(played) => self.tree_of(played),
            None => self.pdn(game)?.parse().map_err(StoreError::damaged),
        }
    }

    /// A game of either kind as PDN 3.0.
    pub fn pdn(&self, game: GameRef) -> Result<String, StoreError> {
        if let Some(played) = self.played(game) {
            return Ok(self.tree_of(played)?.to_string());
        }
        let mut query = self.connection.prepare_cached(
            "SELECT pdn FROM game_texts JOIN games ON id = game WHERE id = ? AND deletion IS NULL",
        )?;
        query.query_row([game.0], |row| row.get(0)).optional()?.ok_or(StoreError::NoSuchGame)
    }

    /// Saves a game `over` a library game, or else as a new one. A played game is never changed.
    pub fn save(&mut self, tree: &GameTree, over: Option<GameRef>) -> Result<GameRef, StoreError> {
        let pdn = tree.to_string();
        // Editing can pass the reader's limits, and such a game could never be opened again.
        pdn.parse::<GameTree>().map_err(|fault| StoreError::Unsavable(fault.cause().clone()))?;

        let transaction = self.write()?;
        let sql = "SELECT id, collection FROM games WHERE id = ? AND deletion IS NULL";
        let old = transaction
            .query_row(sql, [over.map(|game| game.0)], |row| Ok((row.get(0)?, row.get(1)?)))
            .optional()?;
        let (id, collection) = match old {
            Some((id, collection)) => {
                visits::remove_game(&transaction, id)?;
                (Some(id), collection)
            }
            None => (None, collection_named(&transaction, Library::SAVED)?),
        };
        let id = entry::write(&transaction, id, collection, tree, &pdn)?;
        let mut visits = visits::Batch::default();
        visits.add(&transaction, id, tree)?;
        visits.flush(&transaction)?;
        transaction.commit()?;
        Ok(GameRef(id))
    }

    /// The imported and saved collections that hold a game, by name.
    pub fn collections(&self) -> Result<Vec<Collection>, StoreError> {
        let mut query = self.connection.prepare(
            "SELECT id, name, games FROM collections JOIN (
                 SELECT collection, count(*) AS games FROM games WHERE deletion IS NULL GROUP BY 1
             ) ON collection = id ORDER BY name COLLATE NOCASE",
        )?;
        let collections = query.query_map([], |row| {
            Ok(Collection { id: row.get(0)?, name: row.get(1)?, games: row.get(2)? })
        })?;
        Ok(collections.collect::<Result<_, _>>()?)
    }

    fn write(&mut self) -> Result<Transaction<'_>, StoreError> {
        let begun = self.connection.transaction_with_behavior(TransactionBehavior::Immediate);
        begun.map_err(|error| match error.sqlite_error_code() {
            Some(rusqlite::ErrorCode::DatabaseBusy) => StoreError::Importing,
            _ => error.into(),
        })
    }
}

/// The collection of that name, made if need be.
fn collection_named(connection: &Connection, name: &str) -> Result<CollectionId, StoreError> {
    connection.execute("INSERT OR IGNORE INTO collections (name) VALUES (?)", [name])?;
    Ok(connection
        .query_row("SELECT id FROM collections WHERE name = ?", [name], |row| row.get(0))?)
}
