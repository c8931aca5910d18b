//! What one player says of games, which may be in the library that all players share: their stars,
//! the sides that they claim, and the collections that their played games are filed in.

use checkers_rules::Side;
use rusqlite::Row;

use super::Store;
use super::played_games::{named, side_in};
use crate::StoreError;
use crate::catalogue::{CollectionId, GameRef, Line};
use crate::error::readable;
use crate::library::LibraryId;

/// A game's key in `stars` and `claims`.
fn key(library: LibraryId, game: GameRef) -> (i64, i64) {
    (if game.played_id().is_some() { 0 } else { library.0 }, game.0)
}

impl Store {
    /// Some may have been deleted.
    pub fn starred(&self, library: LibraryId) -> Result<Vec<GameRef>, StoreError> {
        let sql = "SELECT game FROM stars WHERE library IN (0, ?)";
        let mut query = self.connection.prepare_cached(sql)?;
        readable(query.query_and_then([library.0], |row| Ok(GameRef(row.get(0)?)))?)
    }

    pub fn is_starred(&self, library: LibraryId, game: GameRef) -> Result<bool, StoreError> {
        let sql = "SELECT 1 FROM stars WHERE library = ? AND game = ?";
        Ok(self.connection.prepare_cached(sql)?.exists(key(library, game))?)
    }

    pub fn star(
        &mut self,
        library: LibraryId,
        games: &[GameRef],
        is_starred: bool,
    ) -> Result<(), StoreError> {
        let sql = if is_starred {
            "REPLACE INTO stars VALUES (?, ?)"
        } else {
            "DELETE FROM stars WHERE library = ? AND game = ?"
        };
        let transaction = self.connection.transaction()?;
        for &game in games {
            transaction.prepare_cached(sql)?.execute(key(library, game))?;
        }
        Ok(transaction.commit()?)
    }

    /// Those along one `line`, or all. Some may have been deleted.
    pub fn claims(
        &self,
        library: LibraryId,
        line: Option<Line>,
    ) -> Result<Vec<(GameRef, Side)>, StoreError> {
        let sql =
            "SELECT game, side FROM claims WHERE library IN (0, ?) AND line = ifnull(?, line)";
        let mut query = self.connection.prepare_cached(sql)?;
        readable(query.query_and_then((library.0, line), read_claim)?)
    }

    pub fn claim_on(&self, library: LibraryId, game: GameRef) -> Result<Option<Side>, StoreError> {
        let sql = "SELECT game, side FROM claims WHERE library = ? AND game = ?";
        let mut query = self.connection.prepare_cached(sql)?;
        let claims = readable(query.query_and_then(key(library, game), read_claim)?)?;
        Ok(claims.first().map(|&(_, side)| side))
    }

    /// Says which side was the player's in a game with these moves, or that neither was.
    pub fn claim(
        &self,
        library: LibraryId,
        game: GameRef,
        claim: Option<(Side, Line)>,
    ) -> Result<(), StoreError> {
        let (library, game) = key(library, game);
        match claim {
            Some((side, line)) => self.connection.execute(
                "REPLACE INTO claims VALUES (?, ?, ?, ?)",
                (library, game, named(side), line),
            ),
            None => self
                .connection
                .execute("DELETE FROM claims WHERE library = ? AND game = ?", (library, game)),
        }?;
        Ok(())
    }

    /// The played games in a collection. Some may have been deleted.
    pub fn filed_in(
        &self,
        library: LibraryId,
        collection: CollectionId,
    ) -> Result<Vec<GameRef>, StoreError> {
        let sql = "SELECT game FROM filings WHERE library = ? AND collection = ?";
        let mut query = self.connection.prepare_cached(sql)?;
        readable(
            query
                .query_and_then([library.0, collection], |row| Ok(GameRef::played(row.get(0)?)))?,
        )
    }

    /// Files the played games among these in a collection, or in none.
    pub fn file(
        &mut self,
        library: LibraryId,
        games: &[GameRef],
        collection: Option<CollectionId>,
    ) -> Result<(), StoreError> {
        let transaction = self.connection.transaction()?;
        for id in games.iter().filter_map(|game| game.played_id()) {
            match collection {
                Some(collection) => transaction
                    .prepare_cached("REPLACE INTO filings VALUES (?, ?, ?)")?
                    .execute([id, library.0, collection]),
                None => {
                    transaction.prepare_cached("DELETE FROM filings WHERE game = ?")?.execute([id])
                }
            }?;
        }
        Ok(transaction.commit()?)
    }
}

fn read_claim(row: &Row) -> Result<(GameRef, Side), StoreError> {
    let side = side_in(row, "side")?.ok_or(StoreError::damaged("it has no side"))?;
    Ok((GameRef(row.get("game")?), side))
}
