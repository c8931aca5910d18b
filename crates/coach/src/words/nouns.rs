//! Naming and counting pieces.

use checkers_rules::{Position, Square};

pub(super) fn rank(position: &Position, square: Square) -> &'static str {
    if position.kings().contains(square) { "king" } else { "man" }
}

pub(super) fn piece(position: &Position, square: Square) -> String {
    format!("the {} on {square}", rank(position, square))
}

pub(super) fn both(position: &Position, [a, b]: [Square; 2]) -> String {
    match [a, b].map(|square| position.kings().contains(square)) {
        [false, false] => format!("the men on {a} and {b}"),
        [true, true] => format!("the kings on {a} and {b}"),
        _ => format!("{} and {}", piece(position, a), piece(position, b)),
    }
}

pub(crate) fn pieces(count: u32) -> String {
    if count == 1 { "a piece".into() } else { format!("{} pieces", number(count)) }
}

pub(crate) fn number(count: u32) -> String {
    const WORDS: [&str; 10] =
        ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(count as usize).map_or_else(|| count.to_string(), |&word| word.into())
}
