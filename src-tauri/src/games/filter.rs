//! What the player is looking for, as typed.

use checkers_pdn::GameResult;
use checkers_store::library::{self, CollectionId, DateSpan, Order};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::{CommandError, CommandResult};

/// An empty text matches every game.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(default)]
pub struct GameFilter {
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

#[derive(Clone, Copy, Debug, Deserialize, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Score {
    Red,
    Draw,
    White,
    Unfinished,
}

#[derive(Debug, Default, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum GameOrder {
    #[default]
    Listed,
    Newest,
    Oldest,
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

impl GameFilter {
    pub fn read(self) -> CommandResult<library::Filter> {
        Ok(library::Filter {
            collection: self.collection,
            from: filled(&self.from).map(date).transpose()?,
            until: filled(&self.until).map(date).transpose()?,
            result: self.result.map(|score| match score {
                Score::Red => GameResult::RedWins,
                Score::Draw => GameResult::Draw,
                Score::White => GameResult::WhiteWins,
                Score::Unfinished => GameResult::Unknown,
            }),
            opening: filled(&self.opening).map(str::to_owned),
            position: filled(&self.fen).map(str::parse).transpose()?,
            order: match self.order {
                GameOrder::Listed => Order::Listed,
                GameOrder::Newest => Order::NewestFirst,
                GameOrder::Oldest => Order::OldestFirst,
            },
            words: self.words,
            player: self.player,
            event: self.event,
        })
    }
}

fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

fn date(text: &str) -> CommandResult<DateSpan> {
    DateSpan::parse(text).ok_or(CommandError::input("write a date as 1946, 1946-06 or 1946-06-21"))
}
