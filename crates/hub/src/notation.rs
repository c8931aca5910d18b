//! Positions and moves as the protocol writes them.

use checkers_rules::{Move, Piece, Position, Rank, Side, Square, SquareSet, excerpt};

use crate::HubError;

const SQUARES: SquareSet = SquareSet::from_bits(!0);

const PIECES: [(char, Piece); 4] = [
    ('b', Piece { side: Side::Red, rank: Rank::Man }),
    ('B', Piece { side: Side::Red, rank: Rank::King }),
    ('w', Piece { side: Side::White, rank: Rank::Man }),
    ('W', Piece { side: Side::White, rank: Rank::King }),
];

/// How a client writes its positions. Moves are in standard numbers either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Board {
    #[default]
    Standard,
    /// Turned half a circle, with the colours and the turn swapped.
    Pydraughts,
}

impl Board {
    pub fn read_position(self, text: &str) -> Result<Position, HubError> {
        let mut letters = text.chars();
        let turn = match letters.next() {
            Some('B') => Side::Red,
            Some('W') => Side::White,
            _ => return Err(HubError::Position),
        };
        if letters.as_str().len() != 32 || !letters.clone().all(|letter| "bBwWe".contains(letter)) {
            return Err(HubError::Position);
        }
        let pieces = SQUARES.zip(letters).filter_map(|(square, letter)| {
            PIECES.iter().find(|&&(name, _)| name == letter).map(|&(_, piece)| (square, piece))
        });
        let position = Position::from_pieces(turn, pieces)?;
        Ok(if self == Board::Pydraughts { position.swap_colours() } else { position })
    }
}

pub fn write_position(position: &Position) -> String {
    let letter = |square| {
        let named = PIECES.iter().find(|&&(_, piece)| Some(piece) == position.piece_at(square));
        named.map_or('e', |&(letter, _)| letter)
    };
    let turn = if position.turn() == Side::Red { 'B' } else { 'W' };
    std::iter::once(turn).chain(SQUARES.map(letter)).collect()
}

/// A step as `11-15`; a capture as its start, its end, then the pieces taken: `10x26x14x22`.
pub fn write_move(mv: Move) -> String {
    if !mv.is_capture() {
        return mv.to_string();
    }
    let squares = [mv.from(), mv.to()].into_iter().chain(mv.captured());
    squares.map(|square| square.to_string()).collect::<Vec<_>>().join("x")
}

pub fn write_moves(moves: &[Move]) -> String {
    moves.iter().map(|&mv| write_move(mv)).collect::<Vec<_>>().join(" ")
}

/// The legal move that a text names. The pieces taken may come in any order, or be left out when
/// the ends say enough. Routes that take the same pieces lead to one position, so either serves.
pub fn read_move(position: &Position, text: &str) -> Result<Move, HubError> {
    let find = || {
        let squares = text.split(['-', 'x']).map(|number| Square::new(number.parse().ok()?));
        let mut squares: Vec<Square> = squares.collect::<Option<_>>()?;
        let ([from, to], taken) = squares.split_first_chunk_mut()?;
        taken.sort();
        let moves = position.legal_moves();
        let has_the_ends = |mv: &&Move| (mv.from(), mv.to()) == (*from, *to);
        let takes_those_named =
            |mv: &&Move| taken.is_empty() || mv.captured().eq(taken.iter().copied());
        let mut fitting = moves.iter().filter(has_the_ends).filter(takes_those_named);
        let first = *fitting.next()?;
        fitting.all(|mv| mv.captured() == first.captured()).then_some(first)
    };
    find().ok_or_else(|| HubError::Move(excerpt(text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_are_read_as_they_are_written() {
        assert_eq!(write_position(&Position::START), "Bbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww");
        let position = "W:WK1,30:B2,K32".parse().unwrap();
        assert_eq!(Board::Standard.read_position(&write_position(&position)), Ok(position));
    }

    #[test]
    fn pydraughts_turns_the_board() {
        let position = Board::Pydraughts.read_position("Weeeeeeeeebbeeeeeebbeeeweeeeeeeee");
        assert_eq!(position, Ok("B:W14,15,22,23:B10".parse().unwrap()));
    }

    #[test]
    fn a_capture_is_named_by_the_pieces_that_it_takes() {
        let position: Position = "B:W14,15,22,23:B10".parse().unwrap();
        let mv = position.parse_move("10x17x26").unwrap();
        assert_eq!(write_move(mv), "10x26x14x22");
        assert_eq!(read_move(&position, "10x26x22x14"), Ok(mv));
        for wrong in ["10x26", "10x26x14", "10x26x14x23", "10", "", "0-33", "10x"] {
            assert!(read_move(&position, wrong).is_err(), "{wrong}");
        }
    }
}
