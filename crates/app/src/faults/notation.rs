//! What is wrong with a move, a position or a date.

use checkers_rules::{FenError, Move, MoveError, SetupError};
use checkers_store::catalogue::DateError;
use checkers_words::{Phrase, phrase};

use super::Worded;
use crate::dates;
use crate::names::side_key;

impl Worded for MoveError {
    fn phrase(&self) -> Phrase {
        match self {
            MoveError::Unreadable(text) => phrase!("faults-not-a-move", text),
            MoveError::NoPiece { side, square } => {
                phrase!("faults-no-piece", side = side_key(*side), square = square.number())
            }
            MoveError::MustCapture { side, captures } => {
                phrase!("faults-must-capture", side = side_key(*side), moves = either(captures))
            }
            MoveError::Unreachable { from, to } => {
                phrase!("faults-unreachable", from = from.number(), to = to.number())
            }
            MoveError::Ambiguous(routes) => phrase!("faults-routes", moves = either(routes)),
            MoveError::GameOver => phrase!("faults-game-over"),
            newer => newer.to_string().into(),
        }
    }
}

fn either(moves: &[Move]) -> Phrase {
    let moves = moves.iter().map(|mv| Phrase::from(mv.to_string()));
    moves.reduce(|first, second| phrase!("faults-either", first, second)).unwrap_or_default()
}

impl Worded for FenError {
    fn phrase(&self) -> Phrase {
        match self {
            FenError::Shape => phrase!("faults-fen-shape"),
            FenError::Turn(text) => phrase!("faults-fen-turn", text),
            FenError::Square(text) => phrase!("faults-fen-square", text),
            FenError::Impossible(error) => error.phrase(),
            newer => newer.to_string().into(),
        }
    }
}

impl Worded for SetupError {
    fn phrase(&self) -> Phrase {
        match *self {
            SetupError::EmptyBoard => phrase!("faults-empty-board"),
            SetupError::TooManyPieces(side, count) => {
                phrase!("faults-too-many-pieces", side = side_key(side), count)
            }
            SetupError::RepeatedSquare(square) => {
                phrase!("faults-repeated-square", square = square.number())
            }
            SetupError::UncrownedMan(side, square) => {
                phrase!("faults-uncrowned-man", side = side_key(side), square = square.number())
            }
            newer => newer.to_string().into(),
        }
    }
}

impl Worded for DateError {
    fn phrase(&self) -> Phrase {
        match self {
            DateError::Unreadable => phrase!("faults-date-unreadable"),
            DateError::Impossible(text) => phrase!("faults-date-impossible", text),
            DateError::Ambiguous { typed, meanings } => {
                let [first, second] = meanings.map(|date| dates::shown(&date.tag()));
                phrase!("faults-date-ambiguous", text = typed, first, second)
            }
        }
    }
}
