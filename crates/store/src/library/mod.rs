//! The library: imported and saved games, which every player on the device shares.

mod deletion;
mod import;
mod texts;

use rusqlite::{Connection, Transaction, TransactionBehavior};
use rusqlite_migration::M;

pub use self::deletion::Deletion;
pub use self::import::{FaultyGame, ImportReport};
pub use self::texts::{Edition, readable_pdn};
use crate::catalogue::{Catalogue, CollectionId, Shelf};
use crate::{Database, StoreError};

/// A connection to the library. Others can read while one imports, and see nothing of the import
/// until it is whole.
pub struct Library {
    connection: Connection,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Collection {
    pub id: CollectionId,
    pub name: String,
    pub games: u32,
}

impl Database for Library {
    const FILE_NAME: &str = "library.sqlite";
    const MIGRATIONS: &[M<'static>] =
        &[M::up(include_str!("../../migrations/library/1-games-and-positions.sql"))];

    fn over(connection: Connection) -> Result<Library, StoreError> {
        connection.execute_batch(
            "PRAGMA cache_size = -16384;
             PRAGMA journal_size_limit = 4194304;
             PRAGMA temp_store = MEMORY;",
        )?;
        Ok(Library { connection })
    }

    fn connection(&self) -> &Connection {
        &self.connection
    }
}

impl Library {
    pub fn catalogue(&self) -> Catalogue<'_> {
        Catalogue::new(&self.connection, Shelf::Library)
    }

    /// The collections that hold a game, by name.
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
        Ok(self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?)
    }
}

/// The collection of that name, made if need be.
fn collection_named(connection: &Connection, name: &str) -> Result<CollectionId, StoreError> {
    connection.execute("INSERT OR IGNORE INTO collections (name) VALUES (?)", [name])?;
    Ok(connection
        .query_row("SELECT id FROM collections WHERE name = ?", [name], |row| row.get(0))?)
}
