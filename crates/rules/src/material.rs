//! Counting pieces, now and once the pending captures have been made.

use std::cmp::Reverse;

use crate::{Move, Position, Side};

impl Position {
    /// How many more pieces a side has than its opponent. A king counts as one.
    ///
    /// ```
    /// use checkers_rules::{Position, Side};
    ///
    /// let position: Position = "B:WK32:B1,2,3".parse()?;
    /// assert_eq!((position.lead(Side::Red), position.lead(Side::White)), (2, -2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn lead(&self, side: Side) -> i32 {
        self.pieces(side).len() as i32 - self.pieces(side.opponent()).len() as i32
    }

    /// The captures and recaptures that must follow from here, when each side chooses those that
    /// leave it the largest [lead](Self::lead). It is empty when there is nothing to take.
    ///
    /// ```
    /// use checkers_rules::{Position, write_moves};
    ///
    /// let position: Position = "W:W23,32:B5,9,18".parse()?;
    /// assert_eq!(write_moves(&position.exchange()), "23x14 9x18");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn exchange(&self) -> Vec<Move> {
        let (mut position, mut line) = (*self, Vec::new());
        while let Some((capture, _)) = position.best_capture() {
            line.push(capture);
            position = position.play_unchecked(capture);
        }
        line
    }

    /// The pieces that a legal move wins, or when negative loses, by the end of the
    /// [exchange](Self::exchange) that follows it.
    ///
    /// ```
    /// use checkers_rules::Position;
    ///
    /// let guarded: Position = "B:W23,32:B5,9,14".parse()?;
    /// assert_eq!(guarded.exchange_gain(guarded.parse_move("14-18")?), 0);
    ///
    /// let alone: Position = "B:W23,32:B5,14".parse()?;
    /// assert_eq!(alone.exchange_gain(alone.parse_move("14-18")?), -1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn exchange_gain(&self, mv: Move) -> i32 {
        let lost = self.play_unchecked(mv).best_capture().map_or(0, |(_, gain)| gain);
        mv.captured().len() as i32 - lost
    }

    /// The first of the captures that gain most, with its gain.
    fn best_capture(&self) -> Option<(Move, i32)> {
        let moves = self.legal_moves();
        let captures = moves.iter().filter(|mv| mv.is_capture());
        captures.map(|&mv| (mv, self.exchange_gain(mv))).min_by_key(|&(_, gain)| Reverse(gain))
    }
}
