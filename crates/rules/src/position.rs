use crate::{Move, MoveError, Piece, Rank, Side, Square, SquareSet};

/// The pieces and the side to move. Every value is a possible position.
///
/// It is read from FEN with [`str::parse`] and displayed as FEN.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) mover: u32,
    pub(crate) other: u32,
    pub(crate) kings: u32,
    pub(crate) turn: Side,
}

impl Position {
    /// Twelve men each, Red to move.
    pub const START: Position =
        Position { mover: 0x0000_0FFF, other: 0xFFF0_0000, kings: 0, turn: Side::Red };

    /// The side to move.
    #[inline]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// Where one side's men and kings stand.
    #[inline]
    pub fn pieces(&self, side: Side) -> SquareSet {
        SquareSet::from_bits(if side == self.turn { self.mover } else { self.other })
    }

    /// Where the kings of both sides stand.
    #[inline]
    pub const fn kings(&self) -> SquareSet {
        SquareSet::from_bits(self.kings)
    }

    /// Where any piece stands.
    #[inline]
    pub const fn occupied(&self) -> SquareSet {
        SquareSet::from_bits(self.mover | self.other)
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side =
            [Side::Red, Side::White].into_iter().find(|&s| self.pieces(s).contains(square))?;
        let rank = if self.kings().contains(square) { Rank::King } else { Rank::Man };
        Some(Piece { side, rank })
    }

    /// The position after a move, if the move is legal here.
    pub fn play(&self, mv: Move) -> Result<Position, MoveError> {
        if self.legal_moves().contains(&mv) {
            Ok(self.play_unchecked(mv))
        } else {
            Err(self.refusal(mv.from(), mv.to()))
        }
    }

    /// The position after one of this position's [legal moves](Self::legal_moves). Any other
    /// move gives a meaningless position.
    #[inline(always)]
    #[must_use]
    pub fn play_unchecked(&self, mv: Move) -> Position {
        let (from, to, captured) = (mv.from().bit(), mv.to().bit(), mv.captured().bits());
        let lands_as_king = if self.kings & from != 0 { to } else { to & BACK_ROWS };
        Position {
            mover: self.other & !captured,
            other: self.mover & !from | to,
            kings: self.kings & !(from | captured) | lands_as_king,
            turn: self.turn.opponent(),
        }
    }

    /// Whether a legal move is a capture or a man's move, which restart the 40-move count.
    #[inline]
    pub const fn is_irreversible(&self, mv: Move) -> bool {
        mv.is_capture() || self.kings & mv.from().bit() == 0
    }

    /// Whether a legal move makes a man a king.
    ///
    /// ```
    /// let position: checkers_rules::Position = "B:W21:B25,K27".parse()?;
    /// assert!(position.crowns(position.parse_move("25-30")?));
    /// assert!(!position.crowns(position.parse_move("27-32")?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn crowns(&self, mv: Move) -> bool {
        !self.kings().contains(mv.from()) && self.turn.crowning_row().contains(mv.to())
    }

    /// The board turned half a circle, with the colours and the turn swapped: the same game.
    #[inline]
    #[must_use]
    pub const fn swap_colours(&self) -> Position {
        Position {
            mover: self.mover.reverse_bits(),
            other: self.other.reverse_bits(),
            kings: self.kings.reverse_bits(),
            turn: self.turn.opponent(),
        }
    }

    /// The same game with Red to move, which is how the engine and its book see every position.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub fn with_red_to_move(&self) -> Position {
        if self.turn == Side::Red { *self } else { self.swap_colours() }
    }

    /// The same pieces with the other side to move, for asking what it threatens.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub const fn pass(&self) -> Position {
        Position::from_bits_unchecked(self.other, self.mover, self.kings, self.turn.opponent())
    }

    /// The side to move's pieces, the other side's, and the kings of both.
    #[doc(hidden)]
    #[inline]
    pub const fn bits(&self) -> (u32, u32, u32) {
        (self.mover, self.other, self.kings)
    }

    /// The inverse of `bits`, for generators whose positions are possible by construction.
    #[doc(hidden)]
    #[inline]
    pub const fn from_bits_unchecked(mover: u32, other: u32, kings: u32, turn: Side) -> Position {
        Position { mover, other, kings, turn }
    }
}

/// A man only moves away from its own back row, so reaching either one crowns it.
const BACK_ROWS: u32 = Side::Red.crowning_row().bits() | Side::White.crowning_row().bits();
