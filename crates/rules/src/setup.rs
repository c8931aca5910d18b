//! The one checked step from loose pieces to a [`Position`].

use crate::{Piece, Position, Rank, Side, Square};

const MAX_PIECES: u32 = 12;

/// Why a set of pieces is not a possible position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// Neither side has a piece.
    #[error("the board is empty")]
    EmptyBoard,
    /// A side has more than twelve pieces.
    #[error("{0} has {1} pieces, and the most is 12")]
    TooManyPieces(Side, u32),
    /// Two pieces share a square.
    #[error("square {0} is used twice")]
    RepeatedSquare(Square),
    /// A man stands where it would have been crowned.
    #[error("the {0} man on {1} stands on its crowning row, so it must be a king")]
    UncrownedMan(Side, Square),
}

impl Position {
    /// The position with these pieces, if it is possible. One side may have none.
    pub fn from_pieces(
        turn: Side,
        pieces: impl IntoIterator<Item = (Square, Piece)>,
    ) -> Result<Position, SetupError> {
        let mut position = Position { mover: 0, other: 0, kings: 0, turn };
        for (square, Piece { side, rank }) in pieces {
            if position.occupied().contains(square) {
                return Err(SetupError::RepeatedSquare(square));
            }
            if rank == Rank::King {
                position.kings |= square.bit();
            } else if side.crowning_row().contains(square) {
                return Err(SetupError::UncrownedMan(side, square));
            }
            let owner = if side == turn { &mut position.mover } else { &mut position.other };
            *owner |= square.bit();
        }
        if position.occupied().is_empty() {
            return Err(SetupError::EmptyBoard);
        }
        for side in [Side::Red, Side::White] {
            let count = position.pieces(side).len();
            if count > MAX_PIECES {
                return Err(SetupError::TooManyPieces(side, count));
            }
        }
        Ok(position)
    }
}
