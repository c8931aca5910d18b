//! FEN: read in the forms that people write, and written strictly.

use std::fmt;
use std::str::FromStr;

use crate::notation::{excerpt, is_dash, parse_square};
use crate::{Piece, Position, Rank, SetupError, Side, Square};

/// Why a text is not the FEN of a possible position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// It is not a turn and two sides.
    #[error("a FEN is the turn and both sides' squares, as in B:W21,22,K30:B1,2")]
    Shape,
    /// The turn is not `B`, `W` or `?`.
    #[error("the turn must be B or W, not \"{0}\"")]
    Turn(String),
    /// An entry is not a square or a rising range of squares.
    #[error("\"{0}\" is not a square from 1 to 32, or a range of them")]
    Square(String),
    /// It was read, but the position is impossible.
    #[error(transparent)]
    Impossible(#[from] SetupError),
}

/// Reads either case, any spacing, ranges, leading zeros, a final dot, the sides in either order,
/// and a FEN still inside its quotes or `[FEN "…"]` tag. An unknown turn, `?`, is taken as Red's.
impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Position, FenError> {
        let text: String = text
            .chars()
            .filter(|&c| !c.is_whitespace() && c != '\u{FEFF}')
            .map(|c| c.to_ascii_uppercase())
            .collect();
        let tag_value = text.strip_prefix("[FEN").and_then(|rest| rest.strip_suffix(']'));
        let fen = tag_value.unwrap_or(&text).trim_matches(['"', '“', '”']).trim_end_matches('.');

        let [turn, first, second] = fen.splitn(4, ':').collect::<Vec<_>>()[..] else {
            return Err(FenError::Shape);
        };
        let turn = match turn {
            "B" | "?" => Side::Red,
            "W" => Side::White,
            other => return Err(FenError::Turn(excerpt(other))),
        };
        let (white, red) = if first.starts_with('W') { (first, second) } else { (second, first) };
        let mut pieces = Vec::new();
        for (side, field) in [(Side::White, white), (Side::Red, red)] {
            let list = field.strip_prefix(letter(side)).ok_or(FenError::Shape)?;
            for entry in list.split(',').filter(|entry| !entry.is_empty()) {
                pieces.extend(read_entry(side, entry)?);
                if pieces.len() > 32 {
                    // A square is repeated by now, and the rest of a huge text need not be held.
                    return Ok(Position::from_pieces(turn, pieces)?);
                }
            }
        }
        Ok(Position::from_pieces(turn, pieces)?)
    }
}

/// The pieces of an entry such as `7`, `K07` or `1-12`.
fn read_entry(side: Side, entry: &str) -> Result<impl Iterator<Item = (Square, Piece)>, FenError> {
    let (rank, range) = match entry.strip_prefix('K') {
        Some(range) => (Rank::King, range),
        None => (Rank::Man, entry),
    };
    let (first, last) = range.split_once(is_dash).unwrap_or((range, range));
    match (parse_square(first), parse_square(last)) {
        (Some(first), Some(last)) if first <= last => Ok((first.number()..=last.number())
            .filter_map(Square::new)
            .map(move |square| (square, Piece { side, rank }))),
        _ => Err(FenError::Square(excerpt(entry))),
    }
}

fn letter(side: Side) -> char {
    match side {
        Side::Red => 'B',
        Side::White => 'W',
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", letter(self.turn))?;
        for side in [Side::White, Side::Red] {
            write!(f, ":{}", letter(side))?;
            for (i, square) in self.pieces(side).enumerate() {
                let comma = if i > 0 { "," } else { "" };
                let king = if self.kings().contains(square) { "K" } else { "" };
                write!(f, "{comma}{king}{square}")?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
