//! Targets to be reached within a few moves against every defence, judged by the rules alone.

use std::cmp::Reverse;

use checkers_rules::{Move, Position};
use checkers_words::{Phrase, phrase};
use serde::Deserialize;

use crate::Verdict;
use crate::words::side_key;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Target {
    /// End a move on one of these squares.
    Reach(Vec<u8>),
    /// Make the move that is written so.
    Play(String),
    /// Take this many pieces in one move.
    Take(u32),
    Crown,
    /// Win the game.
    Finish,
}

impl Target {
    /// `moves` counts `mv` itself.
    pub fn judge(&self, before: &Position, mv: Move, moves: usize, guide: &[Move]) -> Verdict {
        if self.is_met(before, mv) {
            return Verdict::Solved { text: Phrase::default(), line: Vec::new() };
        }
        let (after, left) = (before.play_unchecked(mv), moves.saturating_sub(1));
        let defence = self.best_defence(&after, left, guide.first());
        match defence {
            Some((Some(needed), reply)) => {
                let text = phrase!("tasks-moves-needed", count = needed);
                Verdict::Going { text, reply }
            }
            _ => {
                let is_answered = match self {
                    Target::Reach(_) | Target::Play(_) => false,
                    Target::Take(_) | Target::Crown => left > 0,
                    Target::Finish => true,
                };
                let reply = defence.filter(|_| is_answered).map(|(_, reply)| reply);
                let text = self.shortfall(&after, mv, left);
                Verdict::Wrong { text, refutation: reply.into_iter().collect() }
            }
        }
    }

    /// The fewest moves, up to `moves`, in which the side to move gets there, and the first one.
    pub fn quickest(&self, position: &Position, moves: usize) -> Option<(usize, Move)> {
        let choices = position.legal_moves();
        (1..=moves).find_map(|needed| {
            choices
                .iter()
                .find(|&&mv| self.is_forced_by(position, mv, needed))
                .map(|&mv| (needed, mv))
        })
    }

    /// The reply that puts the target off longest, with the moves then needed if `moves` suffice.
    pub fn best_defence(
        &self,
        position: &Position,
        moves: usize,
        preferred: Option<&Move>,
    ) -> Option<(Option<usize>, Move)> {
        let needed = |mv| self.quickest(&position.play_unchecked(mv), moves).map(|(n, _)| n);
        let replies = position.legal_moves();
        replies.iter().map(|&mv| (needed(mv), mv)).max_by_key(|&(needed, mv)| {
            let gives_a_piece = position.play_unchecked(mv).must_capture();
            (needed.unwrap_or(usize::MAX), Some(&mv) == preferred, Reverse(gives_a_piece))
        })
    }

    fn is_forced_by(&self, before: &Position, mv: Move, moves: usize) -> bool {
        if self.is_met(before, mv) {
            return true;
        } else if moves <= 1 {
            return false;
        }
        let after = before.play_unchecked(mv);
        let fails = |&reply: &Move| {
            let next = after.play_unchecked(reply);
            next.legal_moves().iter().any(|&mv| self.is_forced_by(&next, mv, moves - 1))
        };
        after.legal_moves().iter().all(fails)
    }

    /// Winning the game outranks any target.
    fn is_met(&self, before: &Position, mv: Move) -> bool {
        before.play_unchecked(mv).count_moves() == 0
            || match self {
                Target::Reach(squares) => squares.contains(&mv.to().number()),
                Target::Play(written) => mv.to_string() == *written,
                Target::Take(count) => mv.captured().len() >= *count,
                Target::Crown => before.crowns(mv),
                Target::Finish => false,
            }
    }

    fn shortfall(&self, after: &Position, mv: Move, left: usize) -> Phrase {
        let other = after.turn();
        match (self, left) {
            (Target::Play(_), _) => phrase!("tasks-another-move", played = mv.to_string()),
            (Target::Reach(_), 0) => phrase!("tasks-another-square"),
            (Target::Reach(_), _) => phrase!("tasks-too-late-to-reach"),
            (Target::Take(_), 0) if mv.is_capture() => {
                phrase!("tasks-takes-too-few", count = mv.captured().len())
            }
            (Target::Take(_), _) => phrase!("tasks-too-late-to-capture"),
            (Target::Crown, 0) => phrase!("tasks-no-crown"),
            (Target::Crown, _) => phrase!("tasks-too-late-to-crown"),
            (Target::Finish, 0) => phrase!("tasks-not-finished", side = side_key(other)),
            (Target::Finish, _) => phrase!("tasks-too-late-to-finish", side = side_key(other)),
        }
    }
}
