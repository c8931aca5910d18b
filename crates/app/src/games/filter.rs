//! What the player is looking for, as typed.

use checkers_pdn::GameResult;
use checkers_store::catalogue::{CollectionId, DateSpan, Filter, GameOrder};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::error::{CommandError, CommandResult};

/// The lists that are asked for as collections, besides My games.
pub const STARRED: CollectionId = -1;
pub const DELETED: CollectionId = -2;

/// An empty text matches every game.
#[derive(Debug, Default, Deserialize, Type)]
#[serde(default)]
pub struct GameFilter {
    /// Also 0 for My games, -1 for the starred ones and -2 for those recently deleted.
    collection: Option<CollectionId>,
    words: String,
    player: String,
    event: String,
    from: String,
    until: String,
    result: Option<Score>,
    opening: String,
    fen: String,
    order: GameOrder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Score {
    Red,
    Draw,
    White,
    Unfinished,
}

impl From<GameResult> for Score {
    fn from(result: GameResult) -> Score {
        match result {
            GameResult::RedWins => Score::Red,
            GameResult::Draw => Score::Draw,
            GameResult::WhiteWins => Score::White,
            GameResult::BothForfeit | GameResult::Unknown => Score::Unfinished,
        }
    }
}

impl From<Score> for GameResult {
    fn from(score: Score) -> GameResult {
        match score {
            Score::Red => GameResult::RedWins,
            Score::Draw => GameResult::Draw,
            Score::White => GameResult::WhiteWins,
            Score::Unfinished => GameResult::Unknown,
        }
    }
}

impl GameFilter {
    pub(super) fn read(self) -> CommandResult<(Filter, GameOrder)> {
        let filter = Filter {
            collection: self.collection,
            from: filled(&self.from).map(date).transpose()?,
            until: filled(&self.until).map(date).transpose()?,
            result: self.result.map(GameResult::from),
            opening: filled(&self.opening).map(str::to_owned),
            position: filled(&self.fen).map(str::parse).transpose()?,
            words: self.words,
            player: self.player,
            event: self.event,
            ..Filter::default()
        };
        if filter.from.zip(filter.until).is_some_and(|(from, until)| until.is_before(from)) {
            return Err(CommandError::input("From is later than Until"));
        }
        Ok((filter, self.order))
    }
}

fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

fn date(text: &str) -> CommandResult<DateSpan> {
    DateSpan::read_typed(text).map_err(CommandError::input)
}
