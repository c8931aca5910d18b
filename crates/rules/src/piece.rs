use std::fmt;

use crate::SquareSet;

/// One of the two players. FEN and PDN call Red "Black".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub enum Side {
    /// Starts on squares 1–12 and moves first.
    Red,
    /// Starts on squares 21–32.
    White,
}

impl Side {
    /// The other player.
    #[inline]
    pub const fn opponent(self) -> Side {
        match self {
            Side::Red => Side::White,
            Side::White => Side::Red,
        }
    }

    /// The row on which this side's men are crowned.
    #[inline]
    pub const fn crowning_row(self) -> SquareSet {
        SquareSet::from_bits(match self {
            Side::Red => 0xF000_0000,
            Side::White => 0x0000_000F,
        })
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Side::Red => "Red",
            Side::White => "White",
        })
    }
}

/// Whether a piece has been crowned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rank {
    /// Steps and captures forward only.
    Man,
    /// Steps and captures in all four directions.
    King,
}

/// A man or king of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Its owner.
    pub side: Side,
    /// Man or king.
    pub rank: Rank,
}
