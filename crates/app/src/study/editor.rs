//! Setting a position up.

use checkers_rules::{Piece, Position, Side, Square};
use checkers_words::phrase;

use crate::error::{CommandError, CommandResult};
use crate::views::{Frame, PlacedPiece};

pub fn read_fen(fen: &str) -> CommandResult<Frame> {
    Ok(Frame::new(&fen.parse()?, None))
}

/// The FEN of a set-up, or what is impossible about it.
pub fn write_fen(pieces: &[PlacedPiece], turn: Side) -> CommandResult<String> {
    let placed = |each: &PlacedPiece| Some((Square::new(each.square)?, Piece::from(each.piece)));
    let pieces: Option<Vec<_>> = pieces.iter().map(placed).collect();
    let pieces = pieces.ok_or(CommandError::input(phrase!("errors-no-such-square")))?;
    Ok(Position::from_pieces(turn, pieces)?.to_string())
}
