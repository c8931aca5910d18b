use std::fmt;
use std::ops::{BitAnd, BitOr, Not};

/// A dark square, numbered 1–32 from Red's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square with this number, if it is in 1–32.
    #[inline]
    pub const fn new(number: u8) -> Option<Square> {
        match number {
            1..=32 => Some(Square(number - 1)),
            _ => None,
        }
    }

    /// Its number, 1–32.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// Its bit in a [`SquareSet`], 0–31.
    #[inline]
    pub const fn index(self) -> usize {
        (self.0 & 31) as usize
    }

    /// Its row, 0–7, counted from Red's back row.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / 4
    }

    /// Its column, 0–7, counted from White's left.
    #[inline]
    pub const fn column(self) -> u8 {
        self.0 % 4 * 2 + (1 - self.row() % 2)
    }

    #[inline]
    pub(crate) const fn from_index(index: u32) -> Square {
        Square((index & 31) as u8)
    }

    #[inline]
    pub(crate) const fn bit(self) -> u32 {
        1 << self.index()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A set of squares as a bitboard: square 1 is the lowest bit. It iterates in rising order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(u32);

impl SquareSet {
    /// The middle four columns of the middle four rows.
    ///
    /// ```
    /// use checkers_rules::{Square, SquareSet};
    ///
    /// assert!(SquareSet::CENTRE.map(Square::number).eq([10, 11, 14, 15, 18, 19, 22, 23]));
    /// ```
    pub const CENTRE: SquareSet = SquareSet(0x0066_6600);

    /// The set with these bits.
    #[inline]
    pub const fn from_bits(bits: u32) -> SquareSet {
        SquareSet(bits)
    }

    /// Its bits.
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// How many squares it holds.
    #[inline]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether it holds none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds `square`.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }
}

impl Iterator for SquareSet {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let square = Square::from_index(self.0.trailing_zeros());
        self.0 &= self.0 - 1;
        Some(square)
    }
}

impl BitAnd for SquareSet {
    type Output = SquareSet;

    #[inline]
    fn bitand(self, other: SquareSet) -> SquareSet {
        SquareSet(self.0 & other.0)
    }
}

impl BitOr for SquareSet {
    type Output = SquareSet;

    #[inline]
    fn bitor(self, other: SquareSet) -> SquareSet {
        SquareSet(self.0 | other.0)
    }
}

impl Not for SquareSet {
    type Output = SquareSet;

    #[inline]
    fn not(self) -> SquareSet {
        SquareSet(!self.0)
    }
}
