//! Finding games.

use checkers_pdn::GameResult;
use checkers_rules::Position;
use rusqlite::params_from_iter;
use rusqlite::types::Value;

use super::entry::{fold, result_code};
use super::{CollectionId, DateSpan, GameRef, Library};
use crate::StoreError;

/// More words than this would not narrow a search, and SQLite limits a query's depth.
const MOST_WORDS: usize = 32;

/// A game must match every part that is set. A text matches if it holds each of the words,
/// whatever their case and accents.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub collection: Option<CollectionId>,
    /// Looked for in every tag and comment, and in the opening's name.
    pub words: String,
    pub player: String,
    pub event: String,
    pub from: Option<DateSpan>,
    pub until: Option<DateSpan>,
    pub result: Option<GameResult>,
    pub opening: Option<String>,
    /// Reached by the main line, with the same side to move.
    pub position: Option<Position>,
    pub order: Order,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// The played games, latest first, then the others as they were added.
    #[default]
    Listed,
    NewestFirst,
    OldestFirst,
}

impl Library {
    pub fn search(&self, filter: &Filter) -> Result<Vec<GameRef>, StoreError> {
        let (conditions, values): (Vec<String>, Vec<Value>) = conditions(filter).unzip();
        let order = match filter.order {
            Order::Listed => "id",
            Order::NewestFirst => "last_day DESC NULLS LAST, id",
            Order::OldestFirst => "first_day NULLS LAST, abs(id)",
        };
        let sql =
            format!("SELECT id FROM all_games WHERE TRUE {} ORDER BY {order}", conditions.concat());
        let mut query = self.connection.prepare(&sql)?;
        let found = query.query_map(params_from_iter(values), |row| row.get(0).map(GameRef))?;
        let mut games = found.collect::<Result<Vec<_>, _>>()?;
        if let Some(position) = &filter.position {
            let reaching = self.games_reaching(position)?;
            games.retain(|game| reaching.binary_search(game).is_ok());
        }
        Ok(games)
    }

    /// The names of the openings that any game has, in alphabetical order.
    pub fn openings(&self) -> Result<Vec<String>, StoreError> {
        let sql = "SELECT DISTINCT opening FROM all_games WHERE opening IS NOT NULL ORDER BY 1";
        let mut query = self.connection.prepare(sql)?;
        Ok(query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
    }
}

/// Each condition with its one parameter. What a person typed is only ever a parameter.
fn conditions(filter: &Filter) -> impl Iterator<Item = (String, Value)> {
    let comparisons = [
        ("collection =", filter.collection.map(Value::from)),
        ("last_day >=", filter.from.map(|date| date.first_day.into())),
        ("first_day <=", filter.until.map(|date| date.last_day.into())),
        ("result =", filter.result.map(|result| result_code(result).into())),
        ("opening =", filter.opening.clone().map(Value::from)),
    ];
    let comparisons = comparisons
        .into_iter()
        .filter_map(|(test, value)| Some((format!(" AND {test} ?"), value?)));

    let texts = [("players", &filter.player), ("event", &filter.event), ("words", &filter.words)];
    let words = texts.into_iter().flat_map(|(column, text)| {
        let words = text.split_whitespace().take(MOST_WORDS);
        words.map(move |word| (format!(" AND instr({column}, ?)"), fold(word).into()))
    });
    comparisons.chain(words)
}
