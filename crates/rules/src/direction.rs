//! Board geometry as shifts of a bitboard.

const EVEN_ROWS: u32 = 0x0F0F_0F0F;
const ODD_ROWS: u32 = !EVEN_ROWS;
const FIRST_IN_ROW: u32 = 0x1111_1111;
const LAST_IN_ROW: u32 = 0x8888_8888;

/// A diagonal as White sees it: Red's men move down, White's up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    DownLeft,
    DownRight,
    UpLeft,
    UpRight,
}

use Direction::{DownLeft, DownRight, UpLeft, UpRight};

impl Direction {
    pub const ALL: [Direction; 4] = [DownLeft, DownRight, UpLeft, UpRight];

    #[inline(always)]
    pub const fn is_down(self) -> bool {
        matches!(self, DownLeft | DownRight)
    }

    #[inline(always)]
    pub const fn reverse(self) -> Direction {
        match self {
            DownLeft => UpRight,
            DownRight => UpLeft,
            UpLeft => DownRight,
            UpRight => DownLeft,
        }
    }

    /// Every square moved one step; those that would leave the board vanish.
    #[inline(always)]
    pub const fn step(self, bits: u32) -> u32 {
        match self {
            DownLeft => (bits & EVEN_ROWS) << 4 | (bits & ODD_ROWS & !FIRST_IN_ROW) << 3,
            DownRight => (bits & EVEN_ROWS & !LAST_IN_ROW) << 5 | (bits & ODD_ROWS) << 4,
            UpLeft => (bits & EVEN_ROWS) >> 4 | (bits & ODD_ROWS & !FIRST_IN_ROW) >> 5,
            UpRight => (bits & EVEN_ROWS & !LAST_IN_ROW) >> 3 | (bits & ODD_ROWS) >> 4,
        }
    }

    /// Every square moved two steps.
    #[inline(always)]
    pub const fn jump(self, bits: u32) -> u32 {
        match self {
            DownLeft => (bits & !FIRST_IN_ROW) << 7,
            DownRight => (bits & !LAST_IN_ROW) << 9,
            UpLeft => (bits & !FIRST_IN_ROW) >> 9,
            UpRight => (bits & !LAST_IN_ROW) >> 7,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::SquareSet;

    #[test]
    fn shifts_agree_with_rows_and_columns() {
        let all = SquareSet::from_bits(!0);
        for from in all {
            for (direction, (rows, columns)) in
                Direction::ALL.into_iter().zip([(1, -1), (1, 1), (-1, -1), (-1, 1)])
            {
                let expected = |steps: i8| {
                    let row = from.row() as i8 + rows * steps;
                    let column = from.column() as i8 + columns * steps;
                    all.filter(|to| to.row() as i8 == row && to.column() as i8 == column)
                        .map(|to| to.bit())
                        .sum::<u32>()
                };
                assert_eq!(direction.step(from.bit()), expected(1));
                assert_eq!(direction.jump(from.bit()), expected(2));
            }
        }
    }
}
