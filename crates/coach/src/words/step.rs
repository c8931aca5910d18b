//! One picture of a line of play, with its caption.

use checkers_rules::{Move, Position, Side, Square};
use checkers_words::Phrase;

use crate::{Arrow, ArrowKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub position: Position,
    /// The move that led here, with the position that it was made in.
    pub last_move: Option<(Position, Move)>,
    /// Moves of no interest in themselves, which are played out before the last.
    pub lead_in: Vec<(Position, Move)>,
    pub caption: Phrase,
    /// Each piece or square that the caption speaks of.
    pub lit: Vec<u8>,
    /// Each starts on a piece in `position`.
    pub arrows: Vec<Arrow>,
}

impl Step {
    pub(super) fn new(position: Position, last_move: Option<(Position, Move)>) -> Step {
        let (lead_in, caption) = (Vec::new(), Phrase::default());
        Step { position, last_move, lead_in, caption, lit: Vec::new(), arrows: Vec::new() }
    }

    pub(super) fn say(&mut self, sentence: Phrase, about: impl IntoIterator<Item = Square>) {
        self.caption = Phrase::sentences([std::mem::take(&mut self.caption), sentence]);
        self.lit.extend(about.into_iter().map(Square::number));
        self.lit.sort_unstable();
        self.lit.dedup();
    }

    /// Draws a move, as a plan if it is by `mover` and otherwise as a threat.
    pub(super) fn draw(&mut self, mover: Side, mv: Move) {
        let is_movers = self.position.pieces(mover).contains(mv.from());
        let kind = if is_movers { ArrowKind::Plan } else { ArrowKind::Threat };
        self.arrows.push(Arrow::new(kind, mv));
    }
}
