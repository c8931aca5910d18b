use std::fmt;

use checkers_rules::Side;

/// A game's recorded result, displayed as PDN writes it. PDN's Black is Red, who moves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// `1-0`
    RedWins,
    /// `0-1`
    WhiteWins,
    /// `1/2-1/2`
    Draw,
    /// `0-0`
    BothForfeit,
    /// `*`: unfinished, or not recorded.
    #[default]
    Unknown,
}

impl GameResult {
    /// The result of a finished game with this winner, or of a draw for `None`.
    pub const fn from_winner(winner: Option<Side>) -> GameResult {
        match winner {
            Some(Side::Red) => GameResult::RedWins,
            Some(Side::White) => GameResult::WhiteWins,
            None => GameResult::Draw,
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            GameResult::RedWins => "1-0",
            GameResult::WhiteWins => "0-1",
            GameResult::Draw => "1/2-1/2",
            GameResult::BothForfeit => "0-0",
            GameResult::Unknown => "*",
        })
    }
}
