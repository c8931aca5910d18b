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

    /// Written moves, as far as they are legal.
    pub fn read<'a>(start: &Position, texts: impl IntoIterator<Item = &'a String>) -> Variation {
        let mut line = Variation::new(start, &[]);
        for text in texts {
            let Ok(mv) = line.end().parse_move(text) else { break };
            line.positions.push(line.end().play_unchecked(mv));
            line.moves.push(mv);
        }
        line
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

    /// Its first `plies` moves and no more.
    pub fn first(&self, plies: usize) -> Variation {
        Variation::new(self.start(), &self.moves[..plies.min(self.moves.len())])
    }

    /// It from the second move on. It must have a first.
    pub fn after_first(&self) -> Variation {
        Variation::new(&self.positions[1], &self.moves[1..])
    }

    /// Its [opening](Self::opening), continued until the pieces given up in it are won back if
    /// they are.
    pub fn settled(&self, plies: usize) -> Variation {
        let (side, short) = (self.start().turn(), self.opening(plies));
        let mut longer = (plies..=self.moves.len()).map(|plies| self.opening(plies));
        longer.find(|line| line.gain(side) >= 0).unwrap_or(short)
    }

    /// A side's pieces that are taken later, where they stand before the move at index `from`.
    pub fn doomed(&self, side: Side, from: usize) -> impl Iterator<Item = Square> {
        self.positions[from].pieces(side).filter(move |&square| self.falls(square, from))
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

    /// Whether the side that began it wins the game, and gives at most one piece more than it takes.
    pub fn is_a_finish(&self) -> bool {
        let (side, end) = (self.start().turn(), self.end());
        end.turn() != side && end.count_moves() == 0 && self.gain(side) >= -1
    }

    /// Whether it begins with an even trade, which the first move offers or allows.
    pub fn begins_with_trade(&self) -> bool {
        let (start, side) = (self.opening(1), self.start().turn());
        !self.moves[0].is_capture() && start.taken_by(side) > 0 && start.gain(side) == 0
    }

    pub fn begins_with_a_man(&self) -> bool {
        !self.start().kings().contains(self.moves[0].from())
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

/// A side's moves that lose no piece in the exchange that follows, were it that side's turn.
pub(crate) fn safe_moves(position: &Position, side: Side) -> Vec<Move> {
    let position = to_move(position, side);
    position.legal_moves().iter().copied().filter(|&mv| position.exchange_gain(mv) >= 0).collect()
}

/// The position with this side to move.
pub(crate) fn to_move(position: &Position, side: Side) -> Position {
    if position.turn() == side { *position } else { position.pass() }
}

/// Whether neither side has anything to jump.
pub(crate) fn is_quiet(position: &Position) -> bool {
    !position.must_capture() && !position.pass().must_capture()
}

/// A side's men on its back row.
pub(crate) fn back_row(position: &Position, side: Side) -> SquareSet {
    position.pieces(side) & !position.kings() & side.opponent().crowning_row()
}

/// A side's men on its back row, but for the one in the single corner, which guards nothing.
pub(crate) fn guards(position: &Position, side: Side) -> SquareSet {
    const SINGLE_CORNERS: SquareSet = SquareSet::from_bits(0x1000_0008);
    back_row(position, side) & !SINGLE_CORNERS
}

/// How many steps a king needs on an empty board.
pub(crate) fn distance(from: Square, to: Square) -> u8 {
    from.row().abs_diff(to.row()).max(from.column().abs_diff(to.column()))
}

/// How many rows a side's men have come, between them.
pub(crate) fn advance(position: &Position, side: Side) -> i32 {
    let rows = |at: Square| if side == Side::Red { at.row() } else { 7 - at.row() };
    (position.pieces(side) & !position.kings()).map(|at| rows(at) as i32).sum()
}
