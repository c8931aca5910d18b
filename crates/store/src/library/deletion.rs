//! Deleting library games. They are only hidden, with the time, until they are purged.

use super::Library;
use crate::StoreError;
use crate::catalogue::{Catalogue, GameRef, Shelf};

const DELETED_BY: &str = "SELECT id FROM games WHERE deletion <= ?";

impl Library {
    /// Played games among them are for [`Store`](crate::Store) to delete.
    pub fn delete(&mut self, games: &[GameRef], now: i64) -> Result<(), StoreError> {
        self.set_deletion(games, "IS NULL", Some(now))
    }

    pub fn undelete(&mut self, games: &[GameRef]) -> Result<(), StoreError> {
        self.set_deletion(games, "NOT NULL", None)
    }

    /// Has the next purge take these deleted games.
    pub fn expire(&mut self, games: &[GameRef]) -> Result<(), StoreError> {
        self.set_deletion(games, "NOT NULL", Some(i64::MIN))
    }

    pub fn has_deleted_by(&self, time: i64) -> Result<bool, StoreError> {
        Ok(self.connection.prepare_cached(DELETED_BY)?.exists([time])?)
    }

    /// Removes for good what was deleted by that time. Its room in the file goes to later games.
    pub fn purge(&mut self, time: i64) -> Result<(), StoreError> {
        let transaction = self.write()?;
        let expired: Vec<i64> = transaction
            .prepare(DELETED_BY)?
            .query_map([time], |row| row.get(0))?
            .collect::<Result<_, _>>()?;
        transaction
            .execute(&format!("DELETE FROM game_texts WHERE game IN ({DELETED_BY})"), [time])?;
        Catalogue::new(&transaction, Shelf::Library).remove(&expired)?;
        transaction.execute(
            "DELETE FROM collections WHERE NOT is_kept AND id NOT IN (SELECT collection FROM games)",
            [],
        )?;
        Ok(transaction.commit()?)
    }

    fn set_deletion(
        &mut self,
        games: &[GameRef],
        when_it: &str,
        to: Option<i64>,
    ) -> Result<(), StoreError> {
        let transaction = self.write()?;
        let sql = format!("UPDATE games SET deletion = ? WHERE id = ? AND deletion {when_it}");
        for game in games {
            transaction.prepare_cached(&sql)?.execute((to, game.0))?;
        }
        Ok(transaction.commit()?)
    }
}
