//! A review with its lines replayed: all that is needed to speak of it.

use checkers_rules::{Position, Side};

use super::voice::Voice;
use crate::tactics::variation::Variation;
use crate::{Finding, MoveReview};

pub(super) struct Case<'a> {
    pub finding: Finding,
    /// The move played, then its refutation.
    pub played: Variation,
    pub best: Variation,
    /// The mover's winning chances after the best move, and after the move played.
    pub chances: [f32; 2],
    pub mover: Side,
    pub other: Side,
    pub voice: &'a Voice,
}

impl<'a> Case<'a> {
    /// Nothing, if the review is not of a move in this position.
    pub fn new(before: &Position, review: &MoveReview, voice: &'a Voice) -> Option<Case<'a>> {
        let played =
            Variation::read(before, [&review.played].into_iter().chain(&review.refutation));
        let best = Variation::read(before, &review.best_line);
        if played.moves.is_empty() || best.moves.is_empty() {
            return None;
        }
        let finding = review.finding.clone();
        let mover = before.turn();
        let chances = [review.before_for(mover), review.after_for(mover)];
        Some(Case { finding, played, best, chances, mover, other: mover.opponent(), voice })
    }

    /// The side that the finding's line is good for.
    pub fn gainer(&self) -> Side {
        if self.finding.claim.is_in_best_line() { self.mover } else { self.other }
    }

    /// The line that proves the finding.
    pub fn proof(&self) -> &Variation {
        if self.finding.claim.is_in_best_line() { &self.best } else { &self.played }
    }

    /// The position in which the finding shows.
    pub fn moment(&self) -> &Position {
        self.proof().positions.get(self.finding.moment).unwrap_or(self.proof().end())
    }
}
