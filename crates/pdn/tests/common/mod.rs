//! Reading a text, and summing up what came of it.

use checkers_pdn::{GameTree, Reader};
use checkers_rules::{Position, write_moves};

/// Each game as its set-up, moves and result, or as its fault.
pub fn read(text: &str) -> String {
    let sum_up = |game: GameTree| {
        let start = Some(game.start()).filter(|&&start| start != Position::START);
        let parts = [
            start.map(Position::to_string).unwrap_or_default(),
            write_moves(game.to_game().moves()),
            game.result().to_string().replace('*', ""),
        ];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    };
    let games = Reader::from_text(text).unwrap();
    games
        .map(|game| game.map_or_else(|fault| fault.to_string(), sum_up))
        .collect::<Vec<_>>()
        .join(" | ")
}

#[track_caller]
fn check(texts: &[&str], is_right: impl Fn(&str) -> bool) {
    let texts = texts.iter().flat_map(|&text| {
        [text.to_owned(), text.replace('\n', "\r\n") + "\r\n", text.replace(' ', "\u{A0}")]
    });
    let wrong: Vec<_> =
        texts.map(|text| (read(&text), text)).filter(|(r, _)| !is_right(r)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[track_caller]
pub fn all_give(expected: &str, texts: &[&str]) {
    check(texts, |read| read == expected);
}

#[track_caller]
pub fn all_refused(cause: &str, texts: &[&str]) {
    check(texts, |read| read.starts_with("game 1, ") && read.contains(cause));
}

pub fn warnings(text: &str) -> String {
    let mut reader = Reader::from_text(text).unwrap();
    reader.next().unwrap().unwrap();
    reader.doubts().warnings.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
