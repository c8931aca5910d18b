//! Naming and counting pieces. Nothing in a sentence agrees with these phrases: where something
//! would, the sentence takes the count and the [`rank`].

use checkers_rules::{Position, Square, SquareSet};
use checkers_words::{Phrase, phrase};

pub(super) fn only(square: Square) -> SquareSet {
    SquareSet::from_bits(1 << square.index())
}

/// What a message selects by, for `$rank`.
pub(super) fn rank(position: &Position, squares: SquareSet) -> &'static str {
    match (squares & position.kings()).len() {
        0 => "man",
        kings if kings == squares.len() => "king",
        _ => "piece",
    }
}

/// "a man", "two kings", or "three pieces" when they are of both ranks.
pub(super) fn group(position: &Position, squares: SquareSet) -> Phrase {
    let (count, rank) = (squares.len(), rank(position, squares));
    phrase!("coach-group", count, rank, number = number(count))
}

/// "this man" or "these two kings", for pieces that are lit.
pub(super) fn these(position: &Position, squares: SquareSet) -> Phrase {
    let (count, rank) = (squares.len(), rank(position, squares));
    phrase!("coach-these", count, rank, number = number(count))
}

/// "a piece" or "two pieces".
pub(super) fn pieces(count: u32) -> Phrase {
    phrase!("coach-pieces", count, number = number(count))
}

/// "one" or "two", where the word "pieces" is understood.
pub(super) fn number_of_pieces(count: u32) -> Phrase {
    phrase!("coach-number-of-pieces", count, number = number(count))
}

pub(super) fn number(count: u32) -> Phrase {
    phrase!("coach-number", count)
}
