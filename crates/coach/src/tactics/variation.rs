//! A line of play, replayed so that it can be asked what happens in it.

use std::cmp::Reverse;

use checkers_rules::{Move, Position, Side, Square, SquareSet};

#[derive(Clone, Debug)]
pub(crate) struct Variation {
    /// One more than there are moves.
    pub positions: Vec<Position>,
    pub moves: Vec<Move>,
}

impl Variation {
    /// The moves must be legal in this order.
    pub fn new(start: &Position, moves: &[Move]) -> Variation {
        let mut positions = vec![*start];
        for (ply, &mv) in moves.iter().enumerate() {
            positions.push(positions[ply].play_unchecked(mv));
        }
        Variation { positions, moves: moves.to_vec() }
    }

    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// Its first `plies` moves, and the captures that follow them.
    pub fn opening(&self, plies: usize) -> Variation {
        let captures = self.moves.iter().skip(plies).take_while(|mv| mv.is_capture()).count();
        Variation::new(self.start(), &self.moves[..(plies + captures).min(self.moves.len())])
    }

    /// How many pieces a side takes.
    pub fn taken_by(&self, side: Side) -> u32 {
        self.start().pieces(side.opponent()).len() - self.end().pieces(side.opponent()).len()
    }

    /// How many more pieces a side takes than it loses.
    pub fn gain(&self, side: Side) -> i32 {
        lead(self.end(), side) - lead(self.start(), side)
    }

    /// The index of the first move that crowns one of a side's men.
    pub fn first_crowning(&self, side: Side) -> Option<usize> {
        let mut plies = self.positions.iter().zip(&self.moves);
        plies.position(|(before, &mv)| before.turn() == side && crowns(before, mv))
    }

    /// Whether the piece that stands on `square` before the move at index `from` is later taken.
    pub fn falls(&self, mut square: Square, from: usize) -> bool {
        self.moves[from..].iter().any(|mv| {
            if mv.from() == square {
                square = mv.to();
                return false;
            }
            mv.captured().contains(square)
        })
    }
}

/// How many more pieces a side has.
pub(crate) fn lead(position: &Position, side: Side) -> i32 {
    position.pieces(side).len() as i32 - position.pieces(side.opponent()).len() as i32
}

pub(crate) fn crowns(before: &Position, mv: Move) -> bool {
    !before.kings().contains(mv.from()) && before.turn().crowning_row().contains(mv.to())
}

/// The pieces that the side to move can take.
pub(crate) fn capturable(position: &Position) -> SquareSet {
    position.legal_moves().iter().fold(SquareSet::default(), |all, mv| all | mv.captured())
}

/// Whether the side to move's piece on `square` can go anywhere without being taken at once.
pub(crate) fn has_safe_move(position: &Position, square: Square) -> bool {
    let is_safe = |&mv: &Move| !capturable(&position.play_unchecked(mv)).contains(mv.to());
    position.legal_moves().iter().filter(|mv| mv.from() == square).any(is_safe)
}

/// The captures that follow, when each side takes all that it can keep.
pub(crate) fn exchange(position: &Position) -> Vec<Move> {
    let moves = position.legal_moves();
    let captures = moves.iter().filter(|mv| mv.is_capture());
    let lines = captures.map(|&mv| [vec![mv], exchange(&position.play_unchecked(mv))].concat());
    let gain = |line: &Vec<Move>| Reverse(Variation::new(position, line).gain(position.turn()));
    lines.min_by_key(gain).unwrap_or_default()
}
