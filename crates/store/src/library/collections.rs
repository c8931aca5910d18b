//! The `collections` table. One that is empty and not kept is out of sight, but its row stays, for
//! any deleted games to come back to.

use rusqlite::{Connection, OptionalExtension};

use super::Library;
use crate::StoreError;
use crate::catalogue::{CollectionId, GameRef};

const IS_LISTED: &str = "(is_kept OR id IN (SELECT collection FROM games WHERE deletion IS NULL))";

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Collection {
    pub id: CollectionId,
    pub name: String,
    pub games: u32,
}

impl Library {
    /// The collections that hold a game or that a player made, by name.
    pub fn collections(&self) -> Result<Vec<Collection>, StoreError> {
        let mut query = self.connection.prepare(
            "SELECT id, name, ifnull(games, 0) FROM collections LEFT JOIN (
                 SELECT collection, count(*) AS games FROM games WHERE deletion IS NULL GROUP BY 1
             ) ON collection = id WHERE is_kept OR games ORDER BY name COLLATE NOCASE",
        )?;
        let collections = query.query_map([], |row| {
            Ok(Collection { id: row.get(0)?, name: row.get(1)?, games: row.get(2)? })
        })?;
        Ok(collections.collect::<Result<_, _>>()?)
    }

    pub fn make_collection(&mut self, name: &str) -> Result<CollectionId, StoreError> {
        let transaction = self.write()?;
        require_unused(&transaction, name, None)?;
        let id = collection_named(&transaction, name)?;
        set_kept(&transaction, id, true)?;
        transaction.commit()?;
        Ok(id)
    }

    pub fn rename_collection(&mut self, id: CollectionId, name: &str) -> Result<(), StoreError> {
        let transaction = self.write()?;
        require_unused(&transaction, name, Some(id))?;
        set_kept(&transaction, id, true)?;
        // One that is out of sight gives up its name, and its deleted games with it.
        let sql = "DELETE FROM collections WHERE name = ? AND id != ? RETURNING id";
        let old: Option<CollectionId> =
            transaction.query_row(sql, (name, id), |row| row.get(0)).optional()?;
        transaction.execute("UPDATE games SET collection = ? WHERE collection = ?", (id, old))?;
        transaction.execute("UPDATE collections SET name = ? WHERE id = ?", (name, id))?;
        Ok(transaction.commit()?)
    }

    /// Says whether a collection is listed even when it is empty.
    pub fn keep_collection(&mut self, id: CollectionId, is_kept: bool) -> Result<(), StoreError> {
        set_kept(&self.connection, id, is_kept)
    }

    /// Played games among them are for [`Store::file`](crate::Store::file).
    pub fn move_games(&mut self, games: &[GameRef], to: CollectionId) -> Result<(), StoreError> {
        let transaction = self.write()?;
        set_kept(&transaction, to, true)?;
        for game in games {
            let sql = "UPDATE games SET collection = ? WHERE id = ?";
            transaction.prepare_cached(sql)?.execute([to, game.0])?;
        }
        Ok(transaction.commit()?)
    }
}

/// The collection of that name, made if need be.
pub(super) fn collection_named(
    connection: &Connection,
    name: &str,
) -> Result<CollectionId, StoreError> {
    connection.execute("INSERT OR IGNORE INTO collections (name) VALUES (?)", [name])?;
    Ok(connection
        .query_row("SELECT id FROM collections WHERE name = ?", [name], |row| row.get(0))?)
}

fn set_kept(connection: &Connection, id: CollectionId, is_kept: bool) -> Result<(), StoreError> {
    match connection.execute("UPDATE collections SET is_kept = ? WHERE id = ?", (is_kept, id))? {
        0 => Err(StoreError::NoSuchCollection),
        _ => Ok(()),
    }
}

fn require_unused(
    connection: &Connection,
    name: &str,
    but_for: Option<CollectionId>,
) -> Result<(), StoreError> {
    let sql = format!(
        "SELECT 1 FROM collections WHERE name = ? COLLATE NOCASE AND id IS NOT ? AND {IS_LISTED}"
    );
    if connection.prepare(&sql)?.exists((name, but_for))? {
        Err(StoreError::NameTaken)
    } else {
        Ok(())
    }
}
