//! FENs as other programs write them.

use checkers_rules::{FenError, Position};
use regex_lite::Captures;

use super::written_move::algebraic_square;
use crate::words::{Pattern, pattern};

/// No position takes nearly so many bytes.
pub const LONGEST: usize = 2_000;

static COUNTERS: Pattern = pattern!(r"(?i)(?::\s*[HF]\d+\s*)+\.?\s*$");
/// The first turn is a default that some programs put before whatever they are given.
static TWO_TURNS: Pattern = pattern!(r"(?i)^\s*[BW?]\s*:(\s*[BW?]\s*:[^:]*:[^:]*)$");
/// A side's letter, a lettered square, or a space that must not let "1 2" close up into 12.
static PARTS: Pattern = pattern!(r"(?i):\s*[BW]|(?<square>[a-h][1-8])|(?<space>\b\s+\b)");

/// Reads what the rules crate does, and also counters at the end, a doubled turn and lettered
/// squares. `turned` puts a1 in Red's corner.
pub fn read(fen: &str, turned: bool) -> Result<Position, FenError> {
    let plain = fen.parse();
    if plain.is_ok() && !fen.trim().contains(char::is_whitespace) || fen.len() > LONGEST {
        return plain;
    }
    let fen = COUNTERS.replace(fen, "");
    let fen = TWO_TURNS.replace(&fen, "$1");
    let numbered = |part: &Captures| match part
        .name("square")
        .and_then(|it| algebraic_square(it.as_str()))
    {
        Some((number @ 1.., _)) => (if turned { 33 - number } else { number }).to_string(),
        _ if part.name("space").is_some_and(|it| fen[..it.start()].ends_with(char::is_numeric)) => {
            ",".into()
        }
        _ => part[0].to_owned(),
    };
    PARTS.replace_all(&fen, numbered).parse()
}

pub fn is_lettered(fen: &str) -> bool {
    PARTS.captures_iter(&COUNTERS.replace(fen, "")).any(|part| part.name("square").is_some())
}
