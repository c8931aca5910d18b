//! The moves played from a position, and how those games ended.

use std::cmp::Reverse;

use checkers_rules::{Move, Position};

use super::file::{Catalogue, GameRef};
use super::visits::move_key;
use crate::{Outcome, StoreError};

/// Unfinished games count in `games` alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub mv: Move,
    pub games: u32,
    pub red_wins: u32,
    pub draws: u32,
    pub white_wins: u32,
}

/// Counts one position over any number of catalogues.
#[derive(Clone)]
pub struct Explorer {
    position: Position,
    /// Each legal move, under its key.
    moves: Vec<(i64, Continuation)>,
}

impl Explorer {
    pub fn new(position: Position) -> Explorer {
        let unplayed = |&mv| {
            (move_key(mv), Continuation { mv, games: 0, red_wins: 0, draws: 0, white_wins: 0 })
        };
        Explorer { position, moves: position.legal_moves().iter().map(unplayed).collect() }
    }

    /// The count so far, and the main line of each game in `catalogue` that `counts`.
    pub fn with(
        &self,
        catalogue: &Catalogue,
        counts: impl Fn(GameRef) -> bool,
    ) -> Result<Explorer, StoreError> {
        let mut moves = self.moves.clone();
        catalogue.each_visit(&self.position, |visit| {
            if let Some((_, tally)) = moves.iter_mut().find(|(key, _)| *key == visit.next)
                && counts(catalogue.handle(visit.game))
            {
                tally.games += 1;
                tally.red_wins += u32::from(visit.outcome == Outcome::RedWon as u8);
                tally.draws += u32::from(visit.outcome == Outcome::Drawn as u8);
                tally.white_wins += u32::from(visit.outcome == Outcome::WhiteWon as u8);
            }
        })?;
        Ok(Explorer { position: self.position, moves })
    }

    /// Those that were played, the commonest first.
    pub fn continuations(mut self) -> Vec<Continuation> {
        self.moves.sort_by_key(|(key, tally)| (Reverse(tally.games), *key));
        self.moves.into_iter().map(|(_, tally)| tally).filter(|tally| tally.games > 0).collect()
    }
}
