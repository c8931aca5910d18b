//! A result in the forms that people write it.

use checkers_rules::Side;

use crate::GameResult;
use crate::read::is_dash;
use crate::words::{side_named, words};

/// A result takes few words, and a longer text is prose.
const LONGEST: usize = 80;

impl GameResult {
    /// A score.
    pub(crate) fn parse(text: &str) -> Option<GameResult> {
        let (red, white) = text.split_once(is_dash).unwrap_or((text, ""));
        Some(match (red.trim(), white.trim()) {
            ("1" | "2", "0") => GameResult::RedWins,
            ("0", "1" | "2") => GameResult::WhiteWins,
            ("1", "1") | ("1/2", "1/2" | "") | ("½", "½" | "") => GameResult::Draw,
            ("0", "0") => GameResult::BothForfeit,
            ("*", "") => GameResult::Unknown,
            _ => return None,
        })
    }

    /// A score, or a result in words.
    pub(crate) fn parse_ending(text: &str) -> Option<GameResult> {
        GameResult::parse(text).or_else(|| GameResult::from_words(text, |_| None))
    }

    /// A text that is known to be a result, which may then be no more than the winner's colour.
    pub(crate) fn parse_any(text: &str) -> Option<GameResult> {
        GameResult::parse_ending(text).or_else(|| match text.trim() {
            "=" | "0.5-0.5" => Some(GameResult::Draw),
            colour => side_named(colour).map(|side| GameResult::from_winner(Some(side))),
        })
    }

    /// A text that states a result and nothing else, such as "Drawn", "and Red wins" or "WW".
    /// `player` gives the side of a word from a player's name.
    pub(crate) fn from_words(
        text: &str,
        player: impl Fn(&str) -> Option<Side>,
    ) -> Option<GameResult> {
        if text.len() > LONGEST {
            return None;
        }
        let plain = |word: &str| match side_named(word).or_else(|| player(word)) {
            Some(Side::Red) => "b".to_owned(),
            Some(Side::White) => "w".to_owned(),
            None if word.eq_ignore_ascii_case("r") => "b".to_owned(),
            None => word.to_lowercase(),
        };
        let is_filler = |word: &&str| {
            matches!(*word, "and" | "the" | "game" | "a" | "is" | "was" | "has" | "result" | "then")
        };
        let words: Vec<String> = words(text).map(plain).collect();
        let mut words: Vec<&str> = words.iter().map(String::as_str).collect();
        // "Red wins a man" must keep its "a".
        words.drain(..words.iter().take_while(|word| is_filler(word)).count());
        if words.len() > 2 {
            words.dedup();
        }
        let side = |word: &str| if word.starts_with('w') { Side::White } else { Side::Red };
        let (winner, rest) = match words[..] {
            ["draw" | "drawn" | "tie" | "tied", ref rest @ ..]
            | ["agreed" | "declared", "draw" | "drawn", ref rest @ ..]
            | ["agreed" | "declared", "a", "draw", ref rest @ ..] => (None, rest),
            [who @ ("ww" | "bw" | "rw")] | [who @ ("b" | "w"), "w"] => (Some(side(who)), &[][..]),
            [who @ ("b" | "w"), "wins" | "won" | "win", ref rest @ ..]
            | ["win" | "won", "for" | "by", who @ ("b" | "w"), ref rest @ ..] => {
                (Some(side(who)), rest)
            }
            [who @ ("b" | "w"), "resigns" | "resigned" | "loses" | "lost", ref rest @ ..] => {
                (Some(side(who).opponent()), rest)
            }
            _ => return None,
        };
        let is_whole = match rest {
            [] | ["agreed" | "game" | "easily" | "here"] | ["the", "game"] => true,
            ["in" | "after", _, "moves"] => true,
            ["by" | "on" | "after", how @ ..] => {
                how.iter().all(|word| !word.contains(char::is_numeric))
            }
            _ => false,
        };
        is_whole.then(|| GameResult::from_winner(winner))
    }
}
