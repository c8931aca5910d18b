//! Setting a position up.

use checkers_rules::{Piece, Position, Side, Square};

use crate::error::{CommandError, CommandResult};
use crate::views::{Frame, PlacedPiece};

pub fn read_fen(fen: &str) -> CommandResult<Frame> {
    Ok(Frame::new(&fen.parse()?, None))
}

/// The FEN of a set-up, or what is impossible about it.
pub fn write_fen(pieces: &[PlacedPiece], turn: Side) -> CommandResult<String> {
    let placed = |each: &PlacedPiece| Some((Square::new(each.square)?, Piece::from(each.piece)));
    let pieces: Option<Vec<_>> = pieces.iter().map(placed).collect();
    let pieces = pieces.ok_or(CommandError::input("squares are numbered 1 to 32"))?;
    Ok(Position::from_pieces(turn, pieces).map_err(CommandError::input)?.to_string())
}
