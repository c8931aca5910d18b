//! What the reviews of a game's moves add up to.

use checkers_pdn::GameResult;
use checkers_rules::Side;

use super::finding::Claim;
use crate::judge::scale::{HOLDS, LEVEL};
use crate::{Idea, Label, MoveReview};

/// The mean loss of winning chances that halves a side's accuracy.
const HALVING_LOSS: f32 = 0.08;
const TURNING_POINTS_EACH: usize = 3;

/// A side's accuracy, from 0 to 100, or `None` if it has had no choice to make.
///
/// Both sides' losses are divided by the same number of moves, so the side that has lost ground
/// over the game always has the lower figure.
pub fn accuracy(reviews: &[MoveReview], side: Side) -> Option<f32> {
    reviews.iter().find(|review| review.side == side && review.label != Label::Forced)?;
    let opening = reviews.iter().take_while(|review| review.label <= Label::Forced).count();
    let judged = &reviews[opening..];
    let (Some(first), Some(last)) = (judged.first(), judged.last()) else { return Some(100.0) };
    let lost_by = |side: Side| -> f32 {
        judged.iter().filter(|r| r.side == side && r.label > Label::Best).map(|r| r.loss).sum()
    };
    let ground_lost = first.before_for(side) - last.after_for(side);
    let lost = lost_by(side).max(lost_by(side.opponent()) + ground_lost);
    // In a decided game no move costs much, which says little of the players.
    let openness =
        |review: &MoveReview| 4.0 * review.chances_before * (1.0 - review.chances_before);
    let choices: f32 = reviews.iter().filter(|r| r.label != Label::Forced).map(openness).sum();
    Some(100.0 * 0.5_f32.powf(lost / (choices / 2.0).max(1.0) / HALVING_LOSS))
}

/// The side that lost or, in an open game, stands to lose.
pub(crate) fn loser(reviews: &[MoveReview], result: GameResult) -> Option<Side> {
    match result {
        GameResult::RedWins => Some(Side::White),
        GameResult::WhiteWins => Some(Side::Red),
        GameResult::Draw => None,
        GameResult::Unknown | GameResult::BothForfeit => {
            let last = reviews.last()?;
            [Side::Red, Side::White].into_iter().find(|&side| last.after_for(side) < HOLDS)
        }
    }
}

/// The ply of the move that finally lost the game: the loser's last error in a position that
/// held, unless the game was level again afterwards.
pub fn decisive(reviews: &[MoveReview], result: GameResult) -> Option<usize> {
    let loser = loser(reviews, result)?;
    reviews.last().filter(|last| last.after_for(loser) < HOLDS)?;
    let mut since_level = reviews.iter().rev().take_while(|r| r.after_for(loser) < LEVEL);
    let is_fatal =
        |r: &&MoveReview| r.side == loser && r.label.is_error() && r.before_for(loser) >= HOLDS;
    since_level.find(is_fatal).map(|review| review.ply)
}

/// The plies of each side's costliest errors, at most three each, in order of play. `level` is the
/// player's, from 1 to 10: errors too deep for it are left out, unless a side made no others.
pub fn turning_points(reviews: &[MoveReview], result: GameResult, level: Option<u8>) -> Vec<usize> {
    let (reach, is_beginner) = match level {
        Some(..=3) => (4, true),
        Some(4..=6) => (8, false),
        _ => (usize::MAX, false),
    };
    let decisive = decisive(reviews, result);
    let mut plies = Vec::new();
    for side in [Side::Red, Side::White] {
        // A piece left hanging is worth a beginner's look even when the game is already lost.
        let is_hanging = |r: &MoveReview| is_beginner && r.idea == Some(Idea::PieceLeft);
        let own = reviews.iter().filter(|review| review.side == side);
        let mut errors: Vec<_> = own.filter(|r| r.label.is_error() || is_hanging(r)).collect();
        let simplest = errors.iter().map(|review| depth(review)).min().unwrap_or(0);
        errors.retain(|review| depth(review) <= reach.max(simplest));
        let weight = |r: &MoveReview| if Some(r.ply) == decisive { f32::MAX } else { r.loss };
        errors.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        plies.extend(errors.iter().take(TURNING_POINTS_EACH).map(|review| review.ply));
    }
    plies.sort_unstable();
    plies
}

/// How many plies a player must look ahead to see what is wrong with a move.
fn depth(review: &MoveReview) -> usize {
    match review.finding.claim {
        _ if review.idea.is_none() => usize::MAX,
        Claim::Gift | Claim::Repetition | Claim::FortyMoves => 1,
        claim if claim.is_in_best_line() => review.best_line.len(),
        _ => review.refutation.len(),
    }
}
