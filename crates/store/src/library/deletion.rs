//! Deleting library games. They are only hidden at first, so that it is instant and can be undone.

use super::Library;
use crate::StoreError;
use crate::catalogue::{Catalogue, GameRef, Shelf};

/// What [`Library::restore`] needs to undo one deletion.
#[derive(Clone, Copy, Debug)]
pub struct Deletion(i64);

impl Library {
    /// Hides library games. Played ones are for [`Store`](crate::Store) to delete.
    pub fn delete(&mut self, games: &[GameRef]) -> Result<Deletion, StoreError> {
        let transaction = self.write()?;
        let sql = "SELECT ifnull(max(deletion), 0) + 1 FROM games WHERE deletion IS NOT NULL";
        let number = transaction.query_row(sql, [], |row| row.get(0))?;
        let sql = "UPDATE games SET deletion = ? WHERE id = ? AND deletion IS NULL";
        for game in games {
            transaction.prepare_cached(sql)?.execute([number, game.0])?;
        }
        transaction.commit()?;
        Ok(Deletion(number))
    }

    pub fn restore(&mut self, deletion: Deletion) -> Result<(), StoreError> {
        let transaction = self.write()?;
        transaction.execute("UPDATE games SET deletion = NULL WHERE deletion = ?", [deletion.0])?;
        Ok(transaction.commit()?)
    }

    /// Removes the hidden games for good. Their room in the file goes to later games.
    pub fn purge(&mut self) -> Result<(), StoreError> {
        let sql = "SELECT id FROM games WHERE deletion IS NOT NULL";
        let hidden: Vec<i64> = self
            .connection
            .prepare(sql)?
            .query_map([], |row| row.get(0))?
            .collect::<Result<_, _>>()?;
        if hidden.is_empty() {
            return Ok(());
        }
        let transaction = self.write()?;
        transaction.execute(&format!("DELETE FROM game_texts WHERE game IN ({sql})"), [])?;
        Catalogue::new(&transaction, Shelf::Library).remove(&hidden)?;
        transaction.execute(
            "DELETE FROM collections WHERE id NOT IN (SELECT collection FROM games)",
            [],
        )?;
        Ok(transaction.commit()?)
    }
}
