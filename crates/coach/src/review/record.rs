//! A move's review, in the form that is stored.

use checkers_engine::Evaluation;
use checkers_rules::{Move, Side};
use serde::{Deserialize, Serialize};

use super::finding::Finding;
use crate::{Idea, Label};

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

/// What the coach makes of one move. Moves are written with their full paths. It is stored, so
/// a new field is optional.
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
    /// What went wrong or, for a good move, what was found.
    pub idea: Option<Idea>,
    pub finding: Finding,
    /// Whether the deeper pass has yet to look at it.
    #[serde(default)]
    pub is_provisional: bool,
}

impl MoveReview {
    /// Whether the deeper pass has looked at it.
    pub fn is_final(&self) -> bool {
        !self.is_provisional
    }

    /// Whether the verdict rests on proved results, and not on the engine's estimates.
    pub fn is_proved(&self) -> bool {
        self.finding.played.is_some() && self.finding.best.is_some()
    }

    /// A side's winning chances before the move.
    pub(crate) fn before_for(&self, side: Side) -> f32 {
        if side == Side::Red { self.chances_before } else { 1.0 - self.chances_before }
    }

    pub(crate) fn after_for(&self, side: Side) -> f32 {
        if side == Side::Red { self.chances_after } else { 1.0 - self.chances_after }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub kind: ArrowKind,
    /// Square numbers: the start, then every landing.
    pub path: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrowKind {
    /// The move that should have been played. Coach mode and "try again" leave it out.
    Better,
    /// What the opponent can do, or a move that goes wrong.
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
