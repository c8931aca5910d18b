//! A move's review, in the form that is stored.

use checkers_engine::Evaluation;
use checkers_rules::{Move, Side};
use serde::{Deserialize, Serialize};

use crate::{Idea, Label};

/// The version of [`MoveReview`]'s serialised form, to be stored beside it.
pub const FORMAT: u32 = 1;

/// The engine and coach that make this build's reviews, to be stored beside them.
pub fn reviewer() -> String {
    let evaluation = match Evaluation::default() {
        Evaluation::Network(network) => {
            format!("network {:08x}", crc32fast::hash(&network.to_bytes()))
        }
        Evaluation::Principles => "no network".into(),
    };
    format!("Checkers Master {}, {evaluation}", env!("CARGO_PKG_VERSION"))
}

/// What the coach makes of one move. Moves are written with their full paths.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveReview {
    /// The game's first move is ply 1.
    pub ply: usize,
    pub side: Side,
    #[serde(rename = "move")]
    pub played: String,
    pub label: Label,
    /// Red's winning chances, from 0 to 1 with a draw at a half, before the move.
    pub chances_before: f32,
    pub chances_after: f32,
    /// The winning chances that the move cost its side, on which the label rests.
    pub loss: f32,
    pub best: String,
    /// Starts with `best`.
    pub best_line: Vec<String>,
    /// Starts with the reply. Empty unless the move is an inaccuracy or worse.
    pub refutation: Vec<String>,
    pub text: String,
    /// What went wrong or, for a good move, what was found.
    pub idea: Option<Idea>,
    /// To be drawn on the position after the move.
    pub arrows: Vec<Arrow>,
    /// For an inaccuracy or worse, what the move leads to, without a word of the better one.
    pub warning: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrow {
    pub kind: ArrowKind,
    /// Square numbers: the start, then every landing.
    pub path: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ArrowKind {
    /// The move that should have been played. Coach mode and "try again" leave it out.
    Better,
    /// What the opponent can do.
    Threat,
    /// The capture that a good move leads to.
    Plan,
}

impl Arrow {
    pub(crate) fn new(kind: ArrowKind, mv: Move) -> Arrow {
        Arrow { kind, path: mv.path().map(|square| square.number()).collect() }
    }
}

pub(crate) fn written(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}
