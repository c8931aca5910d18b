//! Finding games, and counting them.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use checkers_rules::{Position, Side};
use rusqlite::types::{FromSql, Value};
use rusqlite::{Params, Row, params_from_iter};

use super::date::DateSpan;
use super::entry::{Place, fingerprint};
use super::file::{Catalogue, GameRef, catalogued};
use super::line::LineHash;
use super::text::{Term, Vocabulary, terms};
use crate::error::StoreError;
use crate::id::{CollectionId, GameId};
use crate::outcome::Outcome;
use crate::rows::json;

const AMONG: &str = "game IN (SELECT value FROM json_each(?))";
/// The first two lines of the column `players`. A third may have a nickname of either.
const REDS_NAME: &str = "substr(players, 1, instr(players, char(10)))";
const WHITES_NAME: &str = "substr(players, instr(players, char(10)) + 1,
    instr(substr(players, instr(players, char(10)) + 1) || char(10), char(10)))";

/// A test in SQL, and its parameters.
type Condition = (String, Vec<Value>);

/// A game must match every part that is set. A text matches if it holds each of the words,
/// whatever their case and accents.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub collection: Option<CollectionId>,
    /// No others than these.
    pub among: Option<Vec<GameId>>,
    /// The games that were deleted after this time, in place of those that are not deleted.
    pub deleted_after: Option<i64>,
    pub remarks: Vec<Remark>,
    pub vocabulary: Vocabulary,
    /// Looked for in every tag and comment, and in all that the game's row shows.
    pub words: String,
    pub player: String,
    /// The side that `player` had.
    pub side: Option<Side>,
    pub event: String,
    pub from: Option<DateSpan>,
    pub until: Option<DateSpan>,
    pub outcome: Option<Outcome>,
    /// Any of the names that the game passes through.
    pub opening: Option<String>,
    /// Reached by the main line, with the same side to move.
    pub position: Option<Position>,
}

/// What the rows of some games show to one player, if they have that outcome. No catalogue has it.
#[derive(Clone, Debug)]
pub struct Remark {
    pub games: Vec<GameId>,
    pub outcome: Outcome,
    pub marks: Vec<String>,
}

/// A game that a search found, with what it is ordered by.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    game: GameRef,
    added: i64,
    date: Option<DateSpan>,
}

#[derive(Clone, Copy, Debug)]
pub struct SetUp {
    pub collection: CollectionId,
    pub game: GameRef,
    pub start: Position,
}

/// The finished games against the computer that began alike and ended alike.
pub struct Tally<Beginning> {
    pub beginning: Beginning,
    pub outcome: Outcome,
    pub assisted: bool,
    pub games: u32,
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
        let listed = |it: &Found| if it.game.is_played() { -it.added - 1 } else { it.added };
        match self {
            GameOrder::Listed => found.sort_by_key(listed),
            GameOrder::Newest => {
                found.sort_by_key(|it| (Reverse(it.date.map(|date| date.last_day)), listed(it)));
            }
            GameOrder::Oldest => {
                found.sort_by_key(|it| (it.date.map_or(u32::MAX, |date| date.first_day), it.added));
            }
        }
        found.into_iter().map(|each| each.game).collect()
    }
}

impl Catalogue {
    pub fn search(&self, filter: &Filter) -> Result<Vec<Found>, StoreError> {
        let (conditions, values): (Vec<String>, Vec<_>) = conditions(filter).into_iter().unzip();
        let conditions = conditions.join(") AND (");
        let sql = format!("SELECT id, added, first_day, last_day FROM games WHERE ({conditions})");
        let mut found: Vec<Found> =
            self.select(&sql, params_from_iter(values.concat()), |row| {
                let days = Option::zip(row.get(2)?, row.get(3)?);
                let date = days.map(|(first_day, last_day)| DateSpan { first_day, last_day });
                Ok(Found { game: self.handle(row.get(0)?), added: row.get(1)?, date })
            })?;
        if let Some(position) = &filter.position {
            let mut reaching = Vec::new();
            self.each_visit(position, |visit| reaching.push(visit.game))?;
            found.retain(|each| reaching.binary_search(&each.game.0.abs()).is_ok());
        }
        Ok(found)
    }

    /// Of the games that are not deleted, by collection.
    pub fn counts(&self) -> Result<HashMap<Option<CollectionId>, u32>, StoreError> {
        let sql = "SELECT collection, count(*) FROM games WHERE deletion IS NULL GROUP BY 1";
        self.select(sql, [], |row| Ok((row.get::<_, Option<_>>(0)?.map(CollectionId), row.get(1)?)))
    }

    /// The names of the openings that any game passes through.
    pub fn openings(&self) -> Result<BTreeSet<String>, StoreError> {
        let sql = "SELECT DISTINCT opening FROM games WHERE deletion IS NULL AND opening NOT NULL";
        let lists: Vec<String> = self.select(sql, [], |row| row.get(0))?;
        Ok(lists.iter().flat_map(|names| names.lines()).map(str::to_owned).collect())
    }

    /// The library games that may have this text, deleted ones included.
    pub fn written_as(&self, pdn: &str) -> Result<Vec<(GameRef, Place)>, StoreError> {
        self.places_where("fingerprint = ?", fingerprint(pdn))
    }

    /// The played games with these moves.
    pub fn played_along(&self, line: LineHash) -> Result<Vec<(GameRef, Place)>, StoreError> {
        self.places_where("line = ? AND sitting NOT NULL AND deletion IS NULL", line.0)
    }

    pub fn played_lines(&self) -> Result<HashSet<LineHash>, StoreError> {
        let sql = "SELECT line FROM games WHERE sitting NOT NULL";
        self.select(sql, [], |row| row.get(0).map(LineHash))
    }

    pub fn deleted_by(&self, time: i64) -> Result<Vec<(GameRef, Place)>, StoreError> {
        self.places_where("deletion <= ?", time)
    }

    /// The library games that start from a set-up position, in the order that they were added.
    pub fn set_ups(&self) -> Result<Vec<SetUp>, StoreError> {
        let sql = "SELECT collection, id, set_up FROM games
                   WHERE set_up NOT NULL AND deletion IS NULL ORDER BY added";
        let found: Vec<Option<SetUp>> = self.select(sql, [], |row| {
            let (collection, game) = (CollectionId(row.get(0)?), self.handle(row.get(1)?));
            Ok(row.get::<_, String>(2)?.parse().ok().map(|start| SetUp { collection, game, start }))
        })?;
        Ok(found.into_iter().flatten().collect())
    }

    pub fn by_ballot(&self, player: Side) -> Result<Vec<Tally<u8>>, StoreError> {
        self.tallies("ballot", player)
    }

    /// A space follows each move.
    pub fn by_first_moves(&self, player: Side) -> Result<Vec<Tally<String>>, StoreError> {
        self.tallies("first_moves", player)
    }

    fn tallies<T: FromSql>(&self, column: &str, player: Side) -> Result<Vec<Tally<T>>, StoreError> {
        let sql = format!(
            "SELECT {column}, outcome, assisted, count(*) FROM games
             WHERE as_red = ? AND {column} NOT NULL AND deletion IS NULL GROUP BY 1, 2, 3"
        );
        self.select(&sql, [player == Side::Red], |row| {
            let (beginning, outcome, assisted, games): (T, u8, _, _) = row.try_into()?;
            let outcome = Outcome::ALL.get(usize::from(outcome)).copied();
            Ok(Tally { beginning, outcome: outcome.unwrap_or(Outcome::Unknown), assisted, games })
        })
    }

    fn select<T, All: FromIterator<T>>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<All, StoreError> {
        catalogued(|| self.connection.prepare_cached(sql)?.query_map(values, read)?.collect())
    }
}

/// What a person typed is only ever a parameter.
fn conditions(filter: &Filter) -> Vec<Condition> {
    let comparisons = [
        ("collection = ?", filter.collection.map(|it| Value::from(it.0.to_string()))),
        (AMONG, filter.among.as_ref().map(|games| json(games).into())),
        ("deletion > ?", filter.deleted_after.map(Value::from)),
        ("last_day >= ?", filter.from.map(|date| date.first_day.into())),
        ("first_day <= ?", filter.until.map(|date| date.last_day.into())),
        ("outcome = ?", filter.outcome.map(|outcome| (outcome as u8).into())),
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
    let player = match filter.side {
        None => "players",
        Some(Side::Red) => REDS_NAME,
        Some(Side::White) => WHITES_NAME,
    };
    let texts = [(player, &filter.player), ("event", &filter.event), ("words", &filter.words)];
    let vocabulary = &filter.vocabulary;
    let holds = |column: &str, text: &str| {
        let meanings = vocabulary.meanings(text).into_iter();
        joined(" OR ", meanings.map(|it| (format!("instr({column}, ?)"), vec![it.into()])))
    };
    for (column, text) in texts {
        conditions.extend(terms(text, vocabulary).into_iter().map(|term| match term {
            Term::Text(text) if column == "words" => {
                let remarked = remarked(&vocabulary.meanings(&text), &filter.remarks);
                joined(" OR ", [holds(column, &text)].into_iter().chain(remarked))
            }
            Term::Text(text) => holds(column, &text),
            Term::Pairing { names, whole } => {
                let both = joined(" AND ", names.iter().map(|name| holds("players", name)));
                joined(" OR ", [both, holds(column, &whole)])
            }
        }));
    }
    conditions
}

fn joined(by: &str, conditions: impl IntoIterator<Item = Condition>) -> Condition {
    let (tests, values): (Vec<String>, Vec<_>) = conditions.into_iter().unzip();
    (format!("({})", tests.join(by)), values.concat())
}

/// For each remark that has one of these marks, that a game is among its own.
fn remarked(marks: &[String], remarks: &[Remark]) -> Vec<Condition> {
    let condition = |remark: &Remark| {
        let values = vec![(remark.outcome as u8).into(), json(&remark.games).into()];
        (format!("outcome = ? AND {AMONG}"), values)
    };
    remarks
        .iter()
        .filter(|it| it.marks.iter().any(|it| marks.contains(it)))
        .map(condition)
        .collect()
}
