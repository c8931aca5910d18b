//! Reading a sentence back into the things that it names.

use anyhow::{Context, Result};
use checkers_rules::{Side, Square};

/// What stands in `text` for each `*` of `template`, if the rest is the same.
pub fn fit<'a, const N: usize>(text: &'a str, template: &str) -> Option<[&'a str; N]> {
    let mut literals = template.split('*');
    let mut rest = text.strip_prefix(literals.next()?)?;
    let mut holes = Vec::new();
    let last = literals.next_back();
    for literal in literals {
        let (hole, after) = rest.split_once(literal)?;
        holes.push(hole);
        rest = after;
    }
    match last {
        Some(literal) => holes.push(rest.strip_suffix(literal)?),
        None if !rest.is_empty() => return None,
        None => {}
    }
    holes.try_into().ok()
}

/// `two`, `two pieces` or `a piece`.
pub fn count(text: &str) -> Result<i32> {
    let words = "none one two three four five six seven eight nine";
    let word = if text == "a piece" { "one" } else { text.trim_end_matches(" pieces") };
    let found = words.split(' ').position(|known| known == word);
    Ok(found.with_context(|| format!("\"{text}\" is no number"))? as i32)
}

pub fn square(text: &str) -> Result<Square> {
    text.parse().ok().and_then(Square::new).with_context(|| format!("\"{text}\" is no square"))
}

pub fn side(text: &str) -> Result<Side> {
    let found = [Side::Red, Side::White].into_iter().find(|side| side.to_string() == text);
    found.with_context(|| format!("\"{text}\" is no side"))
}

/// Each square of `the man on 5`, `the kings on 5 and 9` or `the man on 5 and the king on 9`, and
/// whether a king is said to stand there.
pub fn pieces(text: &str) -> Result<Vec<(Square, bool)>> {
    let (mut is_king, mut named) = (false, Vec::new());
    for word in text.split(' ').filter(|word| !["the", "on", "and"].contains(word)) {
        match word {
            "man" | "men" | "king" | "kings" => is_king = word.starts_with('k'),
            _ => named.push((square(word)?, is_king)),
        }
    }
    Ok(named)
}
