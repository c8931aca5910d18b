//! The `progress`, `puzzle_attempts` and `mistakes` tables.

use std::collections::HashMap;

use checkers_rules::Position;
use rusqlite::Row;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Store;
use crate::StoreError;
use crate::error::readable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleAttempt {
    pub position: Position,
    pub solved: bool,
    pub puzzle_rating: u16,
    pub rating_after: u16,
}

/// A blunder of the player's, with the coach's note on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake<Note> {
    /// Before the move.
    pub position: Position,
    pub note: Note,
    /// How many times in a row it has been solved.
    pub streak: u8,
    /// Seconds since 1970, or `None` once it is learnt.
    pub due_at: Option<i64>,
}

impl Store {
    /// The steps done, by name.
    pub fn progress(&self) -> Result<HashMap<String, u32>, StoreError> {
        let mut query = self.connection.prepare("SELECT name, steps FROM progress")?;
        let rows = query.query_and_then([], |row| Ok((row.get(0)?, row.get(1)?)))?;
        Ok(readable(rows)?.into_iter().collect())
    }

    /// Going over something again never lowers its progress.
    pub fn advance(&self, name: &str, steps: u32) -> Result<(), StoreError> {
        let sql =
            "INSERT INTO progress VALUES (?1, ?2) ON CONFLICT DO UPDATE SET steps = max(steps, ?2)";
        self.connection.execute(sql, (name, steps))?;
        Ok(())
    }

    /// Oldest first.
    pub fn puzzle_attempts(&self) -> Result<Vec<PuzzleAttempt>, StoreError> {
        let mut query = self.connection.prepare("SELECT * FROM puzzle_attempts ORDER BY id")?;
        let read = |row: &Row| {
            Ok(PuzzleAttempt {
                position: position_in(row)?,
                solved: row.get("solved")?,
                puzzle_rating: row.get("puzzle_rating")?,
                rating_after: row.get("rating_after")?,
            })
        };
        readable(query.query_and_then([], read)?)
    }

    pub fn add_puzzle_attempt(&self, attempt: &PuzzleAttempt) -> Result<(), StoreError> {
        let row = (
            attempt.position.to_string(),
            attempt.solved,
            attempt.puzzle_rating,
            attempt.rating_after,
        );
        self.connection.execute("REPLACE INTO puzzle_attempts VALUES (NULL, ?, ?, ?, ?)", row)?;
        Ok(())
    }

    /// Those whose notes are in this format, the longest due first.
    pub fn mistakes<Note: DeserializeOwned>(
        &self,
        format: u32,
    ) -> Result<Vec<Mistake<Note>>, StoreError> {
        let sql = "SELECT * FROM mistakes WHERE format = ? ORDER BY due_at NULLS LAST, rowid";
        let read = |row: &Row| {
            Ok(Mistake {
                position: position_in(row)?,
                note: serde_json::from_str(&row.get::<_, String>("note")?)
                    .map_err(StoreError::damaged)?,
                streak: row.get("streak")?,
                due_at: row.get("due_at")?,
            })
        };
        readable(self.connection.prepare(sql)?.query_and_then([format], read)?)
    }

    /// It replaces any other in the same position.
    pub fn save_mistake(
        &self,
        mistake: &Mistake<impl Serialize>,
        format: u32,
    ) -> Result<(), StoreError> {
        let note = serde_json::to_string(&mistake.note).map_err(StoreError::damaged)?;
        let row = (mistake.position.to_string(), format, note, mistake.streak, mistake.due_at);
        self.connection.execute("REPLACE INTO mistakes VALUES (?, ?, ?, ?, ?)", row)?;
        Ok(())
    }

    pub fn reschedule_mistake(
        &self,
        position: &Position,
        streak: u8,
        due_at: Option<i64>,
    ) -> Result<(), StoreError> {
        let sql = "UPDATE mistakes SET streak = ?, due_at = ? WHERE fen = ?";
        self.connection.execute(sql, (streak, due_at, position.to_string()))?;
        Ok(())
    }
}

fn position_in(row: &Row) -> Result<Position, StoreError> {
    row.get::<_, String>("fen")?.parse().map_err(StoreError::damaged)
}
