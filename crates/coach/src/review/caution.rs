//! Coach mode: whether to stop the player after a move. It adds no verdict to the review's.

use checkers_rules::Position;

use super::finding::Claim;
use super::record::MoveReview;
use crate::{Label, Motif, Voice, Warning};

impl MoveReview {
    /// A warning, if the move is a blunder or gives away a piece or the win, however the game stands.
    pub fn caution(&self, before: &Position, voice: &Voice) -> Option<Warning> {
        let is_serious = matches!(
            self.finding.claim,
            Claim::Allowed(Motif::Capture | Motif::Shot)
                | Claim::Gift
                | Claim::ThrownWin
                | Claim::Repetition
                | Claim::FortyMoves
        );
        let gain = |text| before.parse_move(text).map_or(0, |mv| before.exchange_gain(mv));
        let sheds_a_piece = gain(&self.played) < gain(&self.best).min(0);
        let is_worth_stopping = is_serious || sheds_a_piece || self.label == Label::Blunder;
        is_worth_stopping.then(|| self.explain(before, voice).warning)?
    }
}
