use checkers_rules::{Move, Piece, Position, Rank, Side, Square};

use super::Theme;
use crate::tactics::variation::Variation;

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
    /// A check found a second solution, or none. It is no longer set, but players' records name it.
    pub is_retired: bool,
    /// The opponent's recapture after the solution, if there is one.
    pub(super) finish: Option<Move>,
}

impl Puzzle {
    /// `line` starts with the solver's move, and runs until no capture is pending.
    pub(super) fn new(line: &Variation, rating: u16) -> Puzzle {
        let mut solution = line.moves.clone();
        let finish = if solution.len().is_multiple_of(2) { solution.pop() } else { None };
        let position = *line.start();
        let (id, themes) = (id(&position), Theme::of(line));
        Puzzle { id, position, solution, themes, rating, is_retired: false, finish }
    }

    /// Whether the solver plays for a draw, and not for a win.
    pub fn is_saving(&self) -> bool {
        self.themes.contains(&Theme::Escape)
    }

    /// The position once the solution and any recapture have been played.
    pub fn end(&self) -> Position {
        *self.line().end()
    }

    pub(super) fn line(&self) -> Variation {
        Variation::new(&self.position, &[&self.solution, self.finish.as_slice()].concat())
    }
}

/// The turn, then each square as a digit in base five.
fn id(position: &Position) -> String {
    let digit = |square| match position.piece_at(square) {
        None => 0,
        Some(Piece { side: Side::Red, rank: Rank::Man }) => 1,
        Some(Piece { side: Side::White, rank: Rank::Man }) => 2,
        Some(Piece { side: Side::Red, rank: Rank::King }) => 3,
        Some(Piece { side: Side::White, rank: Rank::King }) => 4,
    };
    let turn = u128::from(position.turn() == Side::White);
    let squares = (1..=32).filter_map(Square::new);
    let number = squares.fold(turn, |number, square| 5 * number + digit(square));
    format!("{number:019x}")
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
