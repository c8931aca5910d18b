//! "Try again": another move in a position that went wrong.

use std::sync::atomic::AtomicBool;

use checkers_engine::Engine;
use checkers_rules::{Game, Move};
use checkers_words::{Phrase, phrase};

use crate::{Effort, Error, Judge, Label, MoveReview, Proved, Voice};

#[derive(Clone, Debug, PartialEq)]
pub struct Retry {
    pub is_good_enough: bool,
    /// For a move that is not, it does not give away the better one.
    pub text: Phrase,
    /// The new move's own review, with the refutation to play out.
    pub review: MoveReview,
}

/// Judges `mv` in the last position of `game`, where the move reviewed in `original` was played.
pub fn try_again(
    engine: &mut Engine,
    game: &Game,
    original: &MoveReview,
    mv: Move,
    voice: &Voice,
    stop: &AtomicBool,
) -> Result<Retry, Error> {
    Judge::new(engine, game, Effort::USUAL, stop).try_again(original, mv, voice)
}

impl Judge<'_> {
    /// Judges `mv` in place of the move that was reviewed in `original`.
    pub fn try_again(
        &mut self,
        original: &MoveReview,
        mv: Move,
        voice: &Voice,
    ) -> Result<Retry, Error> {
        let review = self.review_beside(original, mv)?;
        let (is_repeated, is_recommended) =
            (review.played == original.played, review.played == original.best);
        let still_wins = !is_repeated && review.finding.played == Some(Proved::Win);
        let is_good_enough = is_recommended || still_wins || review.label <= Label::Good;
        let shown = review.explain(&self.position(), voice);
        let warning = shown.warning.map(|warning| warning.text).unwrap_or_default();
        let text = match (is_good_enough, review.label) {
            (true, Label::Best) if review.idea.is_some() => shown.headline,
            (true, _) if is_recommended => phrase!("coach-retry-best"),
            (true, Label::Inaccuracy) => phrase!("coach-retry-still-wins"),
            (true, _) => phrase!("coach-retry-good"),
            _ if is_repeated => Phrase::sentences([phrase!("coach-retry-same"), warning]),
            (_, Label::Inaccuracy) if original.label.is_error() => {
                Phrase::sentences([phrase!("coach-retry-improved"), warning])
            }
            _ => warning,
        };
        Ok(Retry { is_good_enough, text, review })
    }
}
