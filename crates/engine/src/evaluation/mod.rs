//! The worth of a position without looking ahead. The search knows only [`Evaluator`].

mod principles;

use checkers_rules::Position;

use crate::score::Points;
use crate::search::{hash, mix};

#[derive(Clone, Default)]
pub(crate) struct Evaluator {
    misjudgement: Points,
    seed: u64,
}

impl Evaluator {
    /// Makes it wrong by up to `most`, and always by the same amount for one position.
    pub fn misjudging(self, most: Points, seed: u64) -> Evaluator {
        Evaluator { misjudgement: most, seed }
    }

    /// For the side to move.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position) -> Points {
        let points = principles::evaluate(position);
        if self.misjudgement == 0 {
            return points;
        }
        let roll = mix(hash(position) ^ self.seed) % (2 * self.misjudgement as u64 + 1);
        points + roll as Points - self.misjudgement
    }
}
