//! The `reviews` table. The notes' form is the coach's business.

use checkers_rules::{Game, write_moves};
use rusqlite::OptionalExtension;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Store;
use crate::StoreError;

impl Store {
    /// The saved notes on a game, if there are some in this format.
    pub fn review<T: DeserializeOwned>(
        &self,
        game: &Game,
        format: u32,
    ) -> Result<Option<T>, StoreError> {
        let sql = "SELECT notes FROM reviews WHERE start_fen = ? AND moves = ? AND format = ?";
        let key = (game.start().to_string(), write_moves(game.moves()), format);
        let json: Option<String> =
            self.connection.query_row(sql, key, |row| row.get(0)).optional()?;
        json.map(|json| serde_json::from_str(&json).map_err(StoreError::damaged)).transpose()
    }

    pub fn save_review(
        &self,
        game: &Game,
        reviewer: &str,
        format: u32,
        notes: &impl Serialize,
    ) -> Result<(), StoreError> {
        let notes = serde_json::to_string(notes).map_err(StoreError::damaged)?;
        let row = (game.start().to_string(), write_moves(game.moves()), reviewer, format, notes);
        self.connection.execute("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, ?)", row)?;
        Ok(())
    }
}
