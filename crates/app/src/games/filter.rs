//! What the player is looking for, as typed.

use checkers_rules::Side;
use checkers_store::catalogue::{Filter, GameOrder};
use checkers_store::{CollectionId, Outcome};
use checkers_words::phrase;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::dates;
use crate::error::{CommandError, CommandResult};

/// What Games can be narrowed to.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, Type)]
#[serde(untagged)]
pub enum GameList {
    Gathered(Gathered),
    Collection(CollectionId),
}

/// The lists that gather games from everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Gathered {
    Mine,
    Starred,
    Deleted,
}

/// An empty text matches every game.
#[derive(Debug, Default, Deserialize, Type)]
#[serde(default)]
pub struct GameFilter {
    pub(super) collection: Option<GameList>,
    words: String,
    player: String,
    /// The side that `player` had.
    side: Option<Side>,
    event: String,
    from: String,
    until: String,
    result: Option<Outcome>,
    opening: String,
    fen: String,
    order: GameOrder,
}

impl GameFilter {
    pub(super) fn read(self) -> CommandResult<(Filter, GameOrder)> {
        let filter = Filter {
            from: filled(&self.from).map(dates::read_typed).transpose()?,
            until: filled(&self.until).map(dates::read_typed).transpose()?,
            outcome: self.result,
            opening: filled(&self.opening).map(str::to_owned),
            position: filled(&self.fen).map(str::parse).transpose()?,
            words: self.words,
            player: self.player,
            side: self.side,
            event: self.event,
            ..Filter::default()
        };
        if filter.from.zip(filter.until).is_some_and(|(from, until)| until.is_before(from)) {
            return Err(CommandError::input(phrase!("errors-dates-reversed")));
        }
        Ok((filter, self.order))
    }
}

fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}
