//! Finding games.

use std::cmp::Reverse;
use std::collections::HashSet;

use checkers_pdn::GameResult;
use checkers_rules::Position;
use rusqlite::params_from_iter;
use rusqlite::types::Value;

use super::entry::{fold, result_code};
use super::{Catalogue, CollectionId, DateSpan, GameRef};
use crate::StoreError;
use crate::error::readable;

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
}

/// A game that a search found, with what it is ordered by.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    game: GameRef,
    date: Option<DateSpan>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum GameOrder {
    /// The played games, latest first, then the others as they were added.
    #[default]
    Listed,
    Newest,
    Oldest,
}

impl GameOrder {
    /// Games without a date come last.
    pub fn arrange(self, mut found: Vec<Found>) -> Vec<GameRef> {
        match self {
            GameOrder::Listed => found.sort_by_key(|each| each.game),
            GameOrder::Newest => {
                found.sort_by_key(|each| (Reverse(each.date.map(|date| date.last_day)), each.game));
            }
            GameOrder::Oldest => found.sort_by_key(|each| {
                (each.date.map_or(u32::MAX, |date| date.first_day), each.game.0.unsigned_abs())
            }),
        }
        found.into_iter().map(|each| each.game).collect()
    }
}

impl Catalogue<'_> {
    pub fn search(&self, filter: &Filter) -> Result<Vec<Found>, StoreError> {
        let (conditions, values): (Vec<String>, Vec<Value>) = conditions(filter).unzip();
        let mut query = self.connection.prepare(&format!(
            "SELECT id, first_day, last_day FROM games WHERE deletion IS NULL {}",
            conditions.concat()
        ))?;
        let rows = query.query_and_then(params_from_iter(values), |row| {
            let days = Option::zip(row.get(1)?, row.get(2)?);
            let date = days.map(|(first_day, last_day)| DateSpan { first_day, last_day });
            Ok(Found { game: self.name(row.get(0)?), date })
        })?;
        let mut found = readable(rows)?;
        if let Some(position) = &filter.position {
            let mut reaching = HashSet::new();
            self.each_visit(position, |visit| _ = reaching.insert(self.name(visit.game)))?;
            found.retain(|each| reaching.contains(&each.game));
        }
        Ok(found)
    }

    pub fn count(&self) -> Result<u32, StoreError> {
        let sql = "SELECT count(*) FROM games WHERE deletion IS NULL";
        Ok(self.connection.query_row(sql, [], |row| row.get(0))?)
    }

    /// The names of the openings that any game has.
    pub fn openings(&self) -> Result<Vec<String>, StoreError> {
        let sql = "SELECT DISTINCT opening FROM games WHERE deletion IS NULL AND opening NOT NULL";
        readable(self.connection.prepare(sql)?.query_and_then([], |row| Ok(row.get(0)?))?)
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
