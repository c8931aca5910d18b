//! The words of a text.

use checkers_rules::Side;

/// The side that a word such as "Black" names.
pub fn side_named(word: &str) -> Option<Side> {
    let is = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    let white = || is(&["white", "whites"]).then_some(Side::White);
    is(&["red", "reds", "black", "blacks"]).then_some(Side::Red).or_else(white)
}

/// The runs of letters and digits in a text.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    words_at(text).map(|(_, word)| word)
}

/// The words of a text, each with its offset.
pub fn words_at(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}
