//! Guess the move: scoring a player's guess at a move of somebody's game.

use std::sync::atomic::AtomicBool;

use checkers_engine::Engine;
use checkers_rules::{Game, Move};

use crate::{Error, Label, Voice, review_move};

#[derive(Clone, Debug)]
pub struct Guess {
    pub points: u8,
    pub text: String,
}

impl Guess {
    pub const MOST_POINTS: u8 = 3;

    /// `played` is what was really played in the last position of `game`.
    pub fn score(
        engine: &mut Engine,
        game: &Game,
        guess: Move,
        played: Move,
        stop: &AtomicBool,
    ) -> Result<Guess, Error> {
        let (position, review) = (game.position(), review_move(engine, game, guess, stop)?);
        let warning = review.explain(position, &Voice::to_side(position.turn())).warning;
        let side = position.turn();
        let (points, verdict) = match (guess == played, review.label) {
            (true, Label::Mistake | Label::Blunder) => {
                (1, "That was played, but it was a mistake.".to_owned())
            }
            (true, _) => (3, "That is the move that was played.".to_owned()),
            (false, Label::Book | Label::Forced | Label::Best) => {
                (3, format!("{side} played {played}, but your {guess} is at least as good."))
            }
            (false, Label::Good) => {
                (2, format!("{side} played {played}, but your {guess} is good too."))
            }
            (false, Label::Inaccuracy) => {
                (1, format!("{side} played {played}, and your {guess} is a little loose."))
            }
            (false, Label::Mistake | Label::Blunder) => {
                (0, format!("{side} played {played}, and your {guess} is a mistake."))
            }
        };
        let text = match warning.filter(|_| points <= 1) {
            Some(warning) => format!("{verdict} {}", warning.text),
            None => verdict,
        };
        Ok(Guess { points, text })
    }
}
