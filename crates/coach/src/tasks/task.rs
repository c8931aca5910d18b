//! What exercises, drills and puzzles have in common: a position, and a judge of the player's moves.

use std::sync::atomic::AtomicBool;

use checkers_endgames::Tables;
use checkers_engine::Engine;
use checkers_rules::{Game, Move, Position};
use checkers_words::Phrase;

use crate::{Arrow, Error};

/// Something for the player to do on the board. The player has the side to move at the start.
///
/// In each method, `game` runs from the start through the moves accepted so far and their replies.
pub trait Task: Send + Sync {
    fn start(&self) -> Position;

    /// What to do, in a short sentence.
    fn instruction(&self) -> Phrase;

    /// What the instruction speaks of.
    fn pointer(&self, _game: &Game) -> Pointer {
        Pointer::default()
    }

    /// How `game` stands, if the task says that. It is for an attempt that is taken up again.
    fn tally(&self, _tables: &Tables, _game: &Game) -> Option<Phrase> {
        None
    }

    /// What the words for a solution speak of, and after how many of its plies that stands.
    fn key_moment(&self) -> Option<(usize, Pointer)> {
        None
    }

    /// Whether the opponent plays from the tables where it can, and past them at full strength.
    fn is_played_out(&self) -> bool {
        false
    }

    /// Judges a legal move.
    fn judge(
        &self,
        engine: &mut Engine,
        game: &Game,
        mv: Move,
        stop: &AtomicBool,
    ) -> Result<Verdict, Error>;

    /// A move that [`judge`](Self::judge) accepts and that makes progress, for a hint.
    fn answer(&self, engine: &mut Engine, game: &Game, stop: &AtomicBool) -> Result<Move, Error>;
}

impl<T: Task> Task for &T {
    fn start(&self) -> Position {
        T::start(self)
    }

    fn instruction(&self) -> Phrase {
        T::instruction(self)
    }

    fn pointer(&self, game: &Game) -> Pointer {
        T::pointer(self, game)
    }

    fn tally(&self, tables: &Tables, game: &Game) -> Option<Phrase> {
        T::tally(self, tables, game)
    }

    fn key_moment(&self) -> Option<(usize, Pointer)> {
        T::key_moment(self)
    }

    fn is_played_out(&self) -> bool {
        T::is_played_out(self)
    }

    fn judge(
        &self,
        engine: &mut Engine,
        game: &Game,
        mv: Move,
        stop: &AtomicBool,
    ) -> Result<Verdict, Error> {
        T::judge(self, engine, game, mv, stop)
    }

    fn answer(&self, engine: &mut Engine, game: &Game, stop: &AtomicBool) -> Result<Move, Error> {
        T::answer(self, engine, game, stop)
    }
}

/// What the board shows beside some words, so that they need name no square.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pointer {
    pub lit: Vec<u8>,
    pub arrows: Vec<Arrow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Right so far. The opponent plays `reply`, and the player moves again.
    Going { text: Phrase, reply: Move },
    /// Done. `line` starts with the reply, and shows what follows if that is worth seeing.
    Solved { text: Phrase, line: Vec<Move> },
    /// The move is taken back, after `refutation`, which starts with the reply, has been shown.
    Wrong { text: Phrase, refutation: Vec<Move> },
}
