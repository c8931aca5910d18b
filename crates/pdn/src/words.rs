//! The words of a text.

use std::sync::LazyLock;

use checkers_rules::Side;

/// A regular expression that is compiled when it is first needed, which strict PDN never does.
pub type Pattern = LazyLock<regex_lite::Regex>;

/// Makes a [`Pattern`] of a format string.
macro_rules! pattern {
    ($text:literal) => {
        std::sync::LazyLock::new(|| regex_lite::Regex::new(&format!($text)).expect("it is valid"))
    };
}
pub(crate) use pattern;

/// The side that a word such as "Black" names.
pub fn side_named(word: &str) -> Option<Side> {
    let is = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    let white = || is(&["white", "whites"]).then_some(Side::White);
    is(&["red", "reds", "black", "blacks"]).then_some(Side::Red).or_else(white)
}

/// Whether a word is among those of a list, whatever its case.
pub fn is_one_of(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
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
