//! A move that went wrong in the player's own game, as a puzzle.

use std::sync::atomic::AtomicBool;

use checkers_engine::Engine;
use checkers_rules::{Game, Move, Position};
use checkers_words::{Phrase, phrase};

use crate::{Arrow, ArrowKind, Error, MoveReview, Pointer, Task, Verdict, Voice, try_again};

pub struct OwnMistake {
    /// Before the move.
    pub position: Position,
    pub review: MoveReview,
}

impl Task for OwnMistake {
    fn start(&self) -> Position {
        self.position
    }

    fn instruction(&self) -> Phrase {
        phrase!("tasks-own-mistake")
    }

    fn pointer(&self, _: &Game) -> Pointer {
        let played = self.position.parse_move(&self.review.played);
        let arrows = played.into_iter().map(|mv| Arrow::new(ArrowKind::Threat, mv)).collect();
        Pointer { lit: Vec::new(), arrows }
    }

    fn judge(
        &self,
        engine: &mut Engine,
        game: &Game,
        mv: Move,
        stop: &AtomicBool,
    ) -> Result<Verdict, Error> {
        let voice = Voice::to_side(self.position.turn());
        let retry = try_again(engine, game, &self.review, mv, &voice, stop)?;
        if retry.is_good_enough {
            return Ok(Verdict::Solved { text: retry.text, line: Vec::new() });
        }
        let mut after = Game::new(game.position().play(mv)?);
        for text in &retry.review.refutation {
            after.play_past_draws(after.position().parse_move(text)?)?;
        }
        Ok(Verdict::Wrong { text: retry.text, refutation: after.moves().to_vec() })
    }

    fn answer(&self, _: &mut Engine, game: &Game, _: &AtomicBool) -> Result<Move, Error> {
        Ok(game.position().parse_move(&self.review.best)?)
    }
}
