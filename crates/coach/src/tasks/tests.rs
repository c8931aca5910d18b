//! What the tests of the course and of the drills share.

use checkers_endgames::{Tables, Value};
use checkers_rules::{Move, Position};
use checkers_words::Phrase;

use crate::tactics::forcing::{Attack, SHORT_SCOPES};
use crate::tactics::variation::Variation;

/// Checks a wrong move's answer against the rules and the tables, and not against `cost.rs`.
pub(super) fn assert_names_the_cost(before: &Position, mv: Move, text: &Phrase, shown: &[Move]) {
    let text = text.to_string();
    let (after, tables) = (before.play_unchecked(mv), Tables::built_in());
    let case = format!("{mv} in {before}: {text}");
    let line = Variation::new(before, &[&[mv], shown].concat());
    let names_a_piece = text.starts_with("That lets") || text.starts_with("That costs");
    if text.contains(" take a ") || text.starts_with("That costs") {
        assert!(line.gain(before.turn()) < 0, "{case}");
    }
    if let ([reply], true) = (shown, names_a_piece && text.contains(" for nothing")) {
        let takes_a_king = reply.captured().any(|square| after.kings().contains(square));
        let (named, _) = text.split_once(" for nothing").unwrap();
        assert!(named.contains("pieces") || named.contains("king") == takes_a_king, "{case}");
    }
    if let (Some(was), Some(is)) = (tables.value(before), tables.value(&after).map(|it| -it)) {
        assert_eq!(text.contains("The win is gone"), is < was && is == Value::Draw, "{case}");
        assert_eq!(text.contains("The game is lost"), is < was && is == Value::Loss, "{case}");
    }
    // A piece that is simply given away, unless it buys something back a move later.
    let end = after.exchange().iter().fold(after, |at, &mv| at.play_unchecked(mv));
    let is_bait = end.turn() == before.turn() && Attack::new(&end, SHORT_SCOPES[1]).gets_ahead();
    assert!(before.exchange_gain(mv) >= 0 || is_bait || names_a_piece, "{case}");
}
