//! A result in the forms that people write it.

use crate::GameResult;
use crate::read::is_dash;

impl GameResult {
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
}
