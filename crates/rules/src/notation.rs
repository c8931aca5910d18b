//! Moves as text: finding the legal move that a text or a list of squares names, and writing a line.

use crate::{Move, MoveError, Position, Square};

impl Position {
    /// The legal move written as `11-15` or `9x18x27`. Either separator is read for any move, and
    /// a chain may leave out landings as in [`find_move`](Self::find_move).
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let squares: Option<Vec<Square>> = text
            .split(|c| matches!(c, 'x' | 'X' | '×') || is_dash(c))
            .map(|number| parse_square(number.trim()))
            .collect();
        match squares {
            Some(squares) if squares.len() >= 2 => self.find_move(&squares),
            _ => Err(MoveError::Unreadable(excerpt(text))),
        }
    }

    /// The legal move with this path. Landings between the first square and the last may be left
    /// out when only one route fits; a route is never guessed.
    pub fn find_move(&self, squares: &[Square]) -> Result<Move, MoveError> {
        let &[from, ref landings @ .., to] = squares else {
            return Err(MoveError::Unreadable(squares.iter().map(Square::to_string).collect()));
        };
        let moves = self.legal_moves();
        let candidates = moves.iter().copied().filter(|mv| mv.from() == from && mv.to() == to);
        if let Some(exact) = candidates.clone().find(|mv| mv.path().eq(squares.iter().copied())) {
            return Ok(exact);
        }
        let fitting: Vec<Move> = candidates.filter(|&mv| passes_through(mv, landings)).collect();
        match fitting[..] {
            [] => Err(self.refusal(from, to)),
            [only] => Ok(only),
            _ => Err(MoveError::Ambiguous(fitting)),
        }
    }

    /// Why there is no legal move between two squares.
    pub(crate) fn refusal(&self, from: Square, to: Square) -> MoveError {
        let side = self.turn;
        if !self.pieces(side).contains(from) {
            MoveError::NoPiece { side, square: from }
        } else if self.must_capture() {
            MoveError::MustCapture { side, captures: self.legal_moves().to_vec() }
        } else {
            MoveError::Unreachable { from, to }
        }
    }
}

/// A line of moves with their full paths, a space between each and the next.
///
/// ```
/// use checkers_rules::{Game, write_moves};
///
/// let mut game = Game::default();
/// for text in ["11-15", "22-18", "15x22"] {
///     game.play(game.position().parse_move(text)?)?;
/// }
/// assert_eq!(write_moves(game.moves()), "11-15 22-18 15x22");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_moves(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

fn passes_through(mv: Move, landings: &[Square]) -> bool {
    let between = mv.captured().len().saturating_sub(1) as usize;
    let mut path = mv.path().skip(1).take(between);
    landings.iter().all(|&wanted| path.any(|square| square == wanted))
}

pub(crate) fn parse_square(number: &str) -> Option<Square> {
    // `parse` alone would take a leading plus sign.
    let digits = number.bytes().all(|byte| byte.is_ascii_digit());
    number.parse().ok().filter(|_| digits).and_then(Square::new)
}

/// The hyphen, and what word processors put in its place.
pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// The start of a text that may be huge, on one line, for quoting in an error.
///
/// ```
/// assert_eq!(checkers_rules::excerpt("11-15\n23-19"), "11-15 23-19");
/// assert_eq!(checkers_rules::excerpt(&"é".repeat(1000)), "é".repeat(40) + "…");
/// ```
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = characters.by_ref().take(LONGEST).collect();
    if characters.next().is_some() { start + "…" } else { start }
}
