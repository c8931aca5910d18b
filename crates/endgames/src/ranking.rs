//! A position's moves, best first.

use std::cmp::Reverse;

use checkers_rules::{Game, Move, Position};

use crate::{Tables, Value};

/// A legal move and what the tables say of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RankedMove {
    pub mv: Move,
    /// The result for the side that plays it, if the 40 moves are counted from here.
    pub value: Value,
    /// For a win or loss, the [distance](Tables::distance) by way of this move, itself included:
    /// 1 for a capture or a man's move. The 40-move rule cannot stop a win while the quiet plies
    /// so far and this come to at most 80.
    pub distance: Option<u32>,
    /// For a draw, how many of the opponent's replies lose.
    pub losing_replies: u32,
}

impl Tables {
    /// Every legal move, best first, or `None` outside the tables.
    ///
    /// Wins come first, the nearest leading, so always playing the first move makes progress. Then
    /// come draws, led by the one that leaves the opponent most ways to go wrong; then losses, the
    /// farthest leading. The history of the game is the caller's business.
    pub fn rank_moves(&self, position: &Position) -> Option<Vec<RankedMove>> {
        self.value(position)?;
        let moves = position.legal_moves();
        let mut ranked: Vec<_> =
            moves.iter().map(|&mv| self.judge(position, mv)).collect::<Option<_>>()?;
        ranked.sort_by_key(|&(ranked, merit)| Reverse((ranked.value, merit)));
        Some(ranked.into_iter().map(|(ranked, _)| ranked).collect())
    }

    /// A move, and its merit among moves of the same value.
    fn judge(&self, position: &Position, mv: Move) -> Option<(RankedMove, [i32; 3])> {
        let next = position.play_unchecked(mv);
        let value = -self.value(&next)?;
        let after = if value == Value::Draw { 0 } else { self.distance(&next)? };
        let distance = if position.is_irreversible(mv) { 1 } else { 1 + after };
        let gain = mv.captured().len() as i32 - i32::from(next.must_capture());
        if value != Value::Draw && distance as usize <= Game::QUIET_PLY_LIMIT {
            let ranked = RankedMove { mv, value, distance: Some(distance), losing_replies: 0 };
            let patience = if value == Value::Win { -1 } else { 1 };
            return Some((ranked, [patience * distance as i32, gain, patience * after as i32]));
        }
        let (replies, mut losing_replies) = (next.legal_moves(), 0);
        for &reply in replies.iter() {
            losing_replies += u32::from(self.value(&next.play_unchecked(reply))? == Value::Win);
        }
        let sound_replies = replies.len() as i32 - losing_replies as i32;
        let ranked = RankedMove { mv, value: Value::Draw, distance: None, losing_replies };
        Some((ranked, [losing_replies as i32, gain, -sound_replies]))
    }
}
