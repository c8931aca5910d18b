//! What the reviews of a game's moves add up to.

use checkers_rules::Side;

use crate::{Label, MoveReview};

/// The loss of winning chances that halves a move's accuracy.
const HALVING_LOSS: f32 = 0.08;
const TURNING_POINTS_EACH: usize = 3;

/// A side's accuracy, from 0 to 100, or `None` if it has had no choice to make.
pub fn accuracy(reviews: &[MoveReview], side: Side) -> Option<f32> {
    let (mut total, mut weights) = (0.0, 0.0);
    for review in reviews.iter().filter(|r| r.side == side && r.label != Label::Forced) {
        // In a decided game no move costs much, which says little of the player.
        let openness = 4.0 * review.chances_before * (1.0 - review.chances_before);
        let weight = if review.label.is_error() { 1.0 } else { openness.max(0.1) };
        let loss = if review.label <= Label::Best { 0.0 } else { review.loss };
        total += weight * 0.5_f32.powf(loss / HALVING_LOSS);
        weights += weight;
    }
    (weights > 0.0).then(|| 100.0 * total / weights)
}

/// The plies of each side's costliest mistakes and blunders, at most three each, in order of play.
pub fn turning_points(reviews: &[MoveReview]) -> Vec<usize> {
    let mut errors: Vec<_> = reviews.iter().filter(|review| review.label.is_error()).collect();
    errors.sort_by(|a, b| b.loss.total_cmp(&a.loss).then(a.ply.cmp(&b.ply)));
    let worst = |side| errors.iter().filter(move |r| r.side == side).take(TURNING_POINTS_EACH);
    let mut plies: Vec<_> = worst(Side::Red).chain(worst(Side::White)).map(|r| r.ply).collect();
    plies.sort_unstable();
    plies
}
