//! Guess the move: scoring a player's guess at a move of somebody's game.

use std::sync::atomic::AtomicBool;

use checkers_engine::Engine;
use checkers_rules::{Game, Move};
use checkers_words::{Phrase, phrase};

use crate::words::side_key;
use crate::{Error, Label, Voice, review_move};

#[derive(Clone, Debug)]
pub struct Guess {
    pub points: u8,
    pub text: Phrase,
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
        let (side, is_same) = (side_key(position.turn()), guess == played);
        let (played, guess) = (played.to_string(), guess.to_string());
        let (points, verdict) = match (is_same, review.label) {
            (true, Label::Mistake | Label::Blunder) => (1, phrase!("tasks-guess-same-mistake")),
            (true, _) => (3, phrase!("tasks-guess-same")),
            (false, Label::Book | Label::Forced | Label::Best) => {
                (3, phrase!("tasks-guess-as-good", side, played, guess))
            }
            (false, Label::Good) => (2, phrase!("tasks-guess-good", side, played, guess)),
            (false, Label::Inaccuracy) => (1, phrase!("tasks-guess-loose", side, played, guess)),
            (false, Label::Mistake | Label::Blunder) => {
                (0, phrase!("tasks-guess-mistake", side, played, guess))
            }
        };
        let text = match warning.filter(|_| points <= 1) {
            Some(warning) => Phrase::sentences([verdict, warning.text]),
            None => verdict,
        };
        Ok(Guess { points, text })
    }
}
