//! Finding games.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use checkers_pdn::GameResult;
use checkers_rules::{Position, Side};
use rusqlite::params_from_iter;
use rusqlite::types::Value;

use super::caption::Caption;
use super::entry::result_code;
use super::text::{Term, fold_all, terms};
use super::{Catalogue, CollectionId, DateSpan, GameRef};
use crate::StoreError;
use crate::error::readable;

const AMONG: &str = "id IN (SELECT value FROM json_each(?))";

/// A test in SQL, and its parameters.
type Condition = (String, Vec<Value>);

/// A game must match every part that is set. A text matches if it holds each of the words,
/// whatever their case and accents.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub collection: Option<CollectionId>,
    /// No others than these.
    pub among: Option<Vec<GameRef>>,
    /// The games that were deleted after this time, in place of those that are not deleted.
    pub deleted_after: Option<i64>,
    /// The player's sides, which their rows show but no catalogue holds.
    pub claims: Vec<(GameRef, Side)>,
    /// Looked for in every tag and comment, and in all that the game's row shows.
    pub words: String,
    pub player: String,
    pub event: String,
    pub from: Option<DateSpan>,
    pub until: Option<DateSpan>,
    pub result: Option<GameResult>,
    /// Any of the names that the game passes through.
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
        let (conditions, values): (Vec<String>, Vec<_>) =
            self.conditions(filter).into_iter().unzip();
        let mut query = self.connection.prepare(&format!(
            "SELECT id, first_day, last_day FROM games WHERE ({})",
            conditions.join(") AND (")
        ))?;
        let rows = query.query_and_then(params_from_iter(values.concat()), |row| {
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

    /// The names of the openings that any game passes through.
    pub fn openings(&self) -> Result<BTreeSet<String>, StoreError> {
        let sql = "SELECT DISTINCT opening FROM games WHERE deletion IS NULL AND opening NOT NULL";
        let lists: Vec<String> =
            readable(self.connection.prepare(sql)?.query_and_then([], |row| Ok(row.get(0)?))?)?;
        Ok(lists.iter().flat_map(|names| names.lines()).map(str::to_owned).collect())
    }

    /// What a person typed is only ever a parameter.
    fn conditions(&self, filter: &Filter) -> Vec<Condition> {
        let comparisons = [
            ("collection = ?", filter.collection.map(Value::from)),
            (AMONG, filter.among.as_ref().map(|games| self.ids(games.iter().copied()))),
            ("deletion > ?", filter.deleted_after.map(Value::from)),
            ("last_day >= ?", filter.from.map(|date| date.first_day.into())),
            ("first_day <= ?", filter.until.map(|date| date.last_day.into())),
            ("result = ?", filter.result.map(|result| result_code(result).into())),
            (
                "instr(char(10) || opening || char(10), ?)",
                filter.opening.as_ref().map(|name| format!("\n{name}\n").into()),
            ),
        ];
        let mut conditions: Vec<Condition> = (comparisons.into_iter())
            .filter_map(|(test, value)| Some((test.to_owned(), vec![value?])))
            .collect();
        if filter.deleted_after.is_none() {
            conditions.push(("deletion IS NULL".to_owned(), Vec::new()));
        }
        let texts =
            [("players", &filter.player), ("event", &filter.event), ("words", &filter.words)];
        for (column, text) in texts {
            conditions.extend(terms(text).into_iter().map(|term| match term {
                Term::Text(text) if column == "words" => self.shown(text, &filter.claims),
                Term::Text(text) => (format!("instr({column}, ?)"), vec![text.into()]),
                Term::Pairing { names: [first, second], whole } => (
                    format!("instr(players, ?) AND instr(players, ?) OR instr({column}, ?)"),
                    vec![first.into(), second.into(), whole.into()],
                ),
            }));
        }
        conditions
    }

    /// That a game's words hold `text`, or else what its row says of the player's claim.
    fn shown(&self, text: String, claims: &[(GameRef, Side)]) -> Condition {
        use GameResult::{Draw, RedWins, Unknown, WhiteWins};
        let (mut test, mut values) = ("instr(words, ?)".to_owned(), vec![text.clone().into()]);
        for side in [Side::Red, Side::White] {
            let says_it = |&result: &GameResult| {
                let outcome = Caption::outcome(result, Some(side));
                fold_all(outcome.into_iter().chain([Caption::claim(side)])).contains(&text)
            };
            for result in [RedWins, WhiteWins, Draw, Unknown].into_iter().filter(says_it) {
                let games = claims.iter().filter(|claim| claim.1 == side).map(|claim| claim.0);
                test.push_str(&format!(" OR result = ? AND {AMONG}"));
                values.extend([result_code(result).into(), self.ids(games)]);
            }
        }
        (test, values)
    }

    /// The ids of those that belong to this shelf, as [`AMONG`] takes them.
    fn ids(&self, games: impl Iterator<Item = GameRef>) -> Value {
        let ids = games.filter_map(|game| game.0.checked_abs().filter(|&id| self.name(id) == game));
        serde_json::Value::from_iter(ids).to_string().into()
    }
}
