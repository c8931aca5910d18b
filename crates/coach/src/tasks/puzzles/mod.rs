//! The shipped puzzles. `docs/puzzles.md` describes how they are mined and checked.
//!
//! ```
//! use checkers_coach::puzzles::{self, Theme};
//!
//! let easiest_fork = puzzles::all()
//!     .iter()
//!     .filter(|puzzle| puzzle.themes.contains(&Theme::Fork))
//!     .min_by_key(|puzzle| puzzle.rating);
//! assert!(easiest_fork.is_some());
//! ```

mod draft;
mod explanation;
mod judge;
mod text;
mod theme;

use std::sync::LazyLock;

use checkers_rules::{Move, Position, Side};

pub use self::text::{BadPuzzle, parse};
pub use self::theme::Theme;
use crate::variation::{Variation, lead};

/// A position with one way to win, or one way to draw. It is played as a [`Task`](crate::Task).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The position as a number, so it never changes and is never reused.
    pub id: String,
    pub position: Position,
    /// Both sides' moves. The first and the last are the solver's.
    pub solution: Vec<Move>,
    /// The main idea first.
    pub themes: Vec<Theme>,
    /// On the scale of the levels' ratings.
    pub rating: u16,
    /// The opponent's recapture after the solution, if there is one.
    finish: Option<Move>,
}

/// Every shipped puzzle.
pub fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        parse(include_str!("../../data/puzzles.tsv")).expect("a test reads the shipped puzzles")
    });
    &ALL
}

impl Puzzle {
    /// `line` starts with the solver's move, and runs until no capture is pending.
    fn new(line: &Variation, rating: u16) -> Puzzle {
        let mut solution = line.moves.clone();
        let finish = if solution.len().is_multiple_of(2) { solution.pop() } else { None };
        let position = *line.start();
        Puzzle { id: id(&position), position, solution, themes: Theme::of(line), rating, finish }
    }

    /// Whether the solver plays for a draw, and not for a win.
    pub fn is_saving(&self) -> bool {
        self.themes.contains(&Theme::Escape)
    }

    /// The position once the solution and any recapture have been played.
    pub fn end(&self) -> Position {
        *self.line().end()
    }

    fn line(&self) -> Variation {
        Variation::new(&self.position, &[&self.solution, self.finish.as_slice()].concat())
    }
}

/// Whether a line leaves the side that began it a piece ahead, or the other without a move.
fn wins(line: &Variation) -> bool {
    let (solver, end) = (line.start().turn(), line.end());
    lead(end, solver) > 0 || end.turn() != solver && end.count_moves() == 0
}

/// The turn, then each square as a digit in base five.
fn id(position: &Position) -> String {
    let [red, white] = [Side::Red, Side::White].map(|side| position.pieces(side).bits());
    let kings = position.kings().bits();
    let digit = |bit: u32| (red >> bit & 1) + 2 * (white >> bit & 1) + 2 * (kings >> bit & 1);
    let turn = u128::from(position.turn() == Side::White);
    format!("{:019x}", (0..32).fold(turn, |id, bit| 5 * id + u128::from(digit(bit))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_never_changes() {
        let id_of = |fen: &str| id(&fen.parse().unwrap());
        assert_eq!(id_of("B:WK32:B"), "0000000000000000004");
        assert_eq!(id_of("B:W32:BK31"), "0000000000000000011");
        assert_eq!(id_of("W:W32:B1"), format!("{:019x}", 6 * 5_u128.pow(31) + 2));
    }
}
