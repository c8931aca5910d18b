use std::fmt;
use std::ops::{Deref, DerefMut};

use arrayvec::ArrayVec;

use crate::{Direction, Side, Square, SquareSet};

/// A whole move: a step, or a chain of jumps with its route.
///
/// Two routes that take the same pieces and end on the same square are two moves. A move is
/// displayed with its full path, as in `11-15` or `9x18x27`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    captured: u32,
    /// Five bits of origin, five of destination, then two for the direction of each jump.
    route: u32,
}

const SQUARE_BITS: u32 = 5;
const FIRST_JUMP_BIT: u32 = 2 * SQUARE_BITS;

impl Move {
    #[inline(always)]
    pub(crate) const fn step(from: Square, to: Square) -> Move {
        Move { captured: 0, route: from.index() as u32 | (to.index() as u32) << SQUARE_BITS }
    }

    /// This chain made one jump longer. A chain begins as a step from a square to itself.
    #[inline(always)]
    pub(crate) const fn then_jump(self, direction: Direction) -> Move {
        let at = self.to().bit();
        let landing = direction.jump(at).trailing_zeros();
        let turn = (direction as u32) << (FIRST_JUMP_BIT + 2 * self.captured.count_ones());
        Move {
            captured: self.captured | direction.step(at),
            route: self.route & !(31 << SQUARE_BITS) | landing << SQUARE_BITS | turn,
        }
    }

    /// The square that the piece leaves.
    #[inline]
    pub const fn from(self) -> Square {
        Square::from_index(self.route)
    }

    /// The square that it ends on, which for a king's chain may be the one it left.
    #[inline]
    pub const fn to(self) -> Square {
        Square::from_index(self.route >> SQUARE_BITS)
    }

    /// The squares of the pieces that it takes.
    #[inline]
    pub const fn captured(self) -> SquareSet {
        SquareSet::from_bits(self.captured)
    }

    /// Whether it takes anything.
    #[inline]
    pub const fn is_capture(self) -> bool {
        self.captured != 0
    }

    /// The starting square, then every square that the piece lands on.
    pub fn path(self) -> impl Iterator<Item = Square> {
        let step = (!self.is_capture()).then_some(self.to());
        std::iter::once(self.from()).chain(step).chain(self.jumps().map(|(_, landing)| landing))
    }

    /// The squares of the pieces that it takes, in the order they fall.
    pub fn captured_in_order(self) -> impl Iterator<Item = Square> {
        self.jumps().map(|(over, _)| over)
    }

    fn jumps(self) -> impl Iterator<Item = (Square, Square)> {
        let square = |bit: u32| Square::from_index(bit.trailing_zeros());
        (0..self.captured.count_ones()).scan(self.from().bit(), move |at, jump| {
            let direction =
                Direction::ALL[(self.route >> (FIRST_JUMP_BIT + 2 * jump)) as usize & 3];
            let over = direction.step(*at);
            *at = direction.jump(*at);
            Some((square(over), square(*at)))
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.is_capture() { 'x' } else { '-' };
        write!(f, "{}", self.from())?;
        self.path().skip(1).try_for_each(|square| write!(f, "{separator}{square}"))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// No position has more; a test in `generate` proves the bound.
pub(crate) const MAX_MOVES: usize = 68;

/// The legal moves of a position, held on the stack. It is used as a slice, in no promised order.
#[derive(Clone, Debug, Default)]
pub struct MoveList(pub(crate) ArrayVec<Move, MAX_MOVES>);

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.0
    }
}

/// Why a move was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not squares joined by `-` or `x`.
    #[error("\"{0}\" is not a move: write squares 1-32 as in 11-15 or 9x18x27")]
    Unreadable(String),
    /// The side to move has no piece on the first square.
    #[error("{side} has no piece on {square}")]
    NoPiece {
        /// The side to move.
        side: Side,
        /// The first square of the move.
        square: Square,
    },
    /// A capture is possible, and the move is not a whole one.
    #[error("{side} must capture: {}", either(.captures))]
    MustCapture {
        /// The side to move.
        side: Side,
        /// The legal captures.
        captures: Vec<Move>,
    },
    /// The piece cannot make that move.
    #[error("the piece on {from} cannot go to {to}")]
    Unreachable {
        /// The first square of the move.
        from: Square,
        /// Its last square.
        to: Square,
    },
    /// Several routes fit the squares given.
    #[error("more than one route fits: {}", either(.0))]
    Ambiguous(Vec<Move>),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

fn either(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" or ")
}
