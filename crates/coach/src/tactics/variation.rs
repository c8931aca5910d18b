//! A line of play, replayed so that it can be asked what happens in it.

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
        self.end().lead(side) - self.start().lead(side)
    }

    /// Whether it leaves the side that began it a piece ahead, or the other without a move.
    pub fn wins(&self) -> bool {
        let (side, end) = (self.start().turn(), self.end());
        let is_opponent_stuck = end.turn() != side && end.count_moves() == 0;
        end.lead(side) > 0 || is_opponent_stuck
    }

    /// The index of the first move that crowns one of a side's men.
    pub fn first_crowning(&self, side: Side) -> Option<usize> {
        let mut plies = self.positions.iter().zip(&self.moves);
        plies.position(|(before, &mv)| before.turn() == side && before.crowns(mv))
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

/// The pieces that the side to move can take.
pub(crate) fn capturable(position: &Position) -> SquareSet {
    position.legal_moves().iter().fold(SquareSet::default(), |all, mv| all | mv.captured())
}

/// Whether the side to move's piece on `square` can go anywhere without being taken at once.
pub(crate) fn has_safe_move(position: &Position, square: Square) -> bool {
    let is_safe = |&mv: &Move| !capturable(&position.play_unchecked(mv)).contains(mv.to());
    position.legal_moves().iter().filter(|mv| mv.from() == square).any(is_safe)
}
