//! The index of positions: which games reach one, and what they played from it.

use std::collections::HashSet;

use checkers_pdn::{GameTree, NodeId};
use checkers_rules::{Move, Position, Side};
use rusqlite::Connection;

use super::entry::{DRAWN, RED_WON, WHITE_WON, result_code};
use super::{GameRef, Library, own_games};
use crate::StoreError;

const GAMES_IN_A_BLOCK: i64 = 4096;
/// Bounds an import's memory when its games are very long.
const MOST_IN_A_BATCH: usize = 500_000;

/// A move played from a position, and how those games ended. Unfinished ones count in `games`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub mv: Move,
    pub games: u32,
    pub red_wins: u32,
    pub draws: u32,
    pub white_wins: u32,
}

/// The columns of `visits` after its position.
#[derive(Clone, Copy)]
struct Visit {
    game: i64,
    next: i64,
    result: u8,
}

fn position_key(position: &Position) -> (i64, i64) {
    let bits = |side| i64::from(position.pieces(side).bits());
    let white_to_move = i64::from(position.turn() == Side::White);
    (
        bits(Side::Red) << 32 | bits(Side::White),
        i64::from(position.kings().bits()) << 1 | white_to_move,
    )
}

fn move_key(mv: Move) -> i64 {
    let (from, to) = (i64::from(mv.from().number()), i64::from(mv.to().number()));
    from | to << 6 | i64::from(mv.captured().bits()) << 12
}

/// Visits waiting to be written. They go in the table's own order, which is the quickest.
#[derive(Default)]
pub struct Batch {
    block: i64,
    visits: Vec<((i64, i64), Visit)>,
}

impl Batch {
    pub fn add(
        &mut self,
        connection: &Connection,
        game: i64,
        tree: &GameTree,
    ) -> Result<(), StoreError> {
        if game / GAMES_IN_A_BLOCK != self.block || self.visits.len() > MOST_IN_A_BATCH {
            self.flush(connection)?;
            self.block = game / GAMES_IN_A_BLOCK;
        }
        let result = result_code(tree.result());
        for node in std::iter::once(NodeId::ROOT).chain(tree.main_line()).map(|id| &tree[id]) {
            let next = node.children().first().and_then(|&id| tree[id].mv()).map_or(0, move_key);
            self.visits.push((position_key(node.position()), Visit { game, next, result }));
        }
        Ok(())
    }

    pub fn flush(&mut self, connection: &Connection) -> Result<(), StoreError> {
        // The sort is stable, so a game's first visit comes first and its later ones are ignored.
        self.visits.sort_by_key(|&(position, _)| position);
        let mut insert =
            connection.prepare_cached("INSERT OR IGNORE INTO visits VALUES (?, ?, ?, ?, ?, ?)")?;
        for ((pieces, kings), Visit { game, next, result }) in self.visits.drain(..) {
            insert.execute((self.block, pieces, kings, game, next, result))?;
        }
        Ok(())
    }
}

pub fn remove_game(connection: &Connection, game: i64) -> Result<(), StoreError> {
    let sql = "DELETE FROM visits WHERE block = ? AND game = ?";
    connection.execute(sql, [game / GAMES_IN_A_BLOCK, game])?;
    Ok(())
}

pub fn remove_deleted_games(connection: &Connection) -> Result<(), StoreError> {
    connection.execute(
        "DELETE FROM visits
         WHERE block IN (SELECT id / ? FROM games WHERE deletion IS NOT NULL)
           AND +game IN (SELECT id FROM games WHERE deletion IS NOT NULL)",
        [GAMES_IN_A_BLOCK],
    )?;
    Ok(())
}

impl Library {
    /// The moves played from a position in any game's main line, the commonest first.
    pub fn explore(&self, position: &Position) -> Result<Vec<Continuation>, StoreError> {
        let unplayed = |&mv| {
            (move_key(mv), Continuation { mv, games: 0, red_wins: 0, draws: 0, white_wins: 0 })
        };
        let mut moves: Vec<_> = position.legal_moves().iter().map(unplayed).collect();
        self.each_visit(position, |visit| {
            if let Some((_, tally)) = moves.iter_mut().find(|(key, _)| *key == visit.next) {
                tally.games += 1;
                tally.red_wins += u32::from(visit.result == RED_WON);
                tally.draws += u32::from(visit.result == DRAWN);
                tally.white_wins += u32::from(visit.result == WHITE_WON);
            }
        })?;
        moves.sort_by_key(|(key, tally)| (std::cmp::Reverse(tally.games), *key));
        Ok(moves.into_iter().map(|(_, tally)| tally).filter(|tally| tally.games > 0).collect())
    }

    /// The games whose main line reaches a position, in rising order.
    pub(super) fn games_reaching(&self, position: &Position) -> Result<Vec<GameRef>, StoreError> {
        let mut games = Vec::new();
        self.each_visit(position, |visit| games.push(GameRef(visit.game)))?;
        Ok(games)
    }

    /// In rising order of game.
    fn each_visit(
        &self,
        position: &Position,
        mut see: impl FnMut(Visit),
    ) -> Result<(), StoreError> {
        for (&id, game) in self.played.iter().rev() {
            let moves = own_games::moves_shown(game);
            let positions = &game.line.positions()[..=moves.len()];
            if let Some(ply) = positions.iter().position(|reached| reached == position) {
                let next = moves.get(ply).copied().map_or(0, move_key);
                let result = result_code(own_games::result(game));
                see(Visit { game: GameRef::played(id).0, next, result });
            }
        }

        let snapshot = self.connection.unchecked_transaction()?;
        let deleted: HashSet<i64> = snapshot
            .prepare_cached("SELECT id FROM games WHERE deletion IS NOT NULL")?
            .query_map([], |row| row.get(0))?
            .collect::<Result<_, _>>()?;
        let mut query = snapshot.prepare_cached(
            "SELECT game, next, result FROM visits
             WHERE block = ? AND pieces = ? AND kings = ? ORDER BY game",
        )?;
        let last_block: Option<i64> =
            snapshot.query_row("SELECT max(block) FROM visits", [], |row| row.get(0))?;
        let (pieces, kings) = position_key(position);
        for block in 0..=last_block.unwrap_or_default() {
            let mut rows = query.query([block, pieces, kings])?;
            while let Some(row) = rows.next()? {
                let game = row.get(0)?;
                if !deleted.contains(&game) {
                    see(Visit { game, next: row.get(1)?, result: row.get(2)? });
                }
            }
        }
        Ok(())
    }
}
