//! Every opening, with where the player stands in it.

use std::collections::BTreeMap;

use checkers_rules::openings::{self, BALLOTS, NAMES};
use checkers_rules::{Game, Side};
use serde::Serialize;
use specta::Type;

use crate::archive::opening_results::OpeningResults;
use crate::data::Storage;
use crate::history::repertoire::{self, Opening, OpeningRef, Repertoire};
use crate::history::schedule::Tally;
use crate::results::Results;
use crate::views::Standing;

#[derive(Debug, Serialize, Type)]
pub struct OpeningsView {
    ballots: Vec<OpeningRow>,
    /// The named openings of free play.
    free: Vec<OpeningRow>,
    /// The player's own lines, and whatever else they have chosen.
    chosen: Vec<OpeningRow>,
    /// Of the positions in the chosen openings.
    positions: Tally,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct OpeningRow {
    opening: OpeningRef,
    title: String,
    /// A ballot's.
    number: Option<u8>,
    /// Its own, or that of the opening that it belongs to.
    name: Option<&'static str>,
    standing: Option<Standing>,
    is_chosen: bool,
    red: SideRecord,
    white: SideRecord,
}

#[derive(Debug, Serialize, Type)]
pub struct SideRecord {
    /// From 0 to 100.
    mastery: u8,
    results: Results,
}

pub struct Listing {
    repertoire: Repertoire,
    as_red: Played,
    as_white: Played,
}

/// The player's results with one side.
struct Played {
    by_ballot: BTreeMap<u8, Results>,
    by_first_moves: BTreeMap<String, Results>,
}

impl Played {
    fn read(storage: &Storage, side: Side) -> Played {
        let results = OpeningResults::read(storage, side);
        Played { by_ballot: results.by_ballot(), by_first_moves: results.by_first_moves() }
    }

    fn results(&self, ballot: Option<u8>, moves: &str) -> Results {
        if let Some(number) = ballot {
            return self.by_ballot.get(&number).copied().unwrap_or_default();
        }
        let beginning = format!("{moves} ");
        let from_there = self.by_first_moves.range(beginning.clone()..);
        let games = from_there.take_while(|(moves, _)| moves.starts_with(&beginning));
        games.map(|(_, results)| *results).sum()
    }
}

impl Listing {
    pub fn read(storage: &Storage) -> Listing {
        let [as_red, as_white] = [Side::Red, Side::White].map(|side| Played::read(storage, side));
        Listing { repertoire: Repertoire::read(storage), as_red, as_white }
    }

    pub fn view(&self) -> OpeningsView {
        let row = |game: &Game| self.row(&Opening { game: game.clone(), own_side: None });
        OpeningsView {
            ballots: BALLOTS.iter().map(|ballot| row(&ballot.game)).collect(),
            free: NAMES.iter().map(|named| row(&named.game)).collect(),
            chosen: self.repertoire.chosen().map(|opening| self.row(opening)).collect(),
            positions: self.repertoire.active_deck().tally(),
        }
    }

    pub fn row(&self, opening: &Opening) -> OpeningRow {
        let (game, reference) = (&opening.game, OpeningRef::from(opening));
        let is_own = opening.own_side.is_some();
        let ballot = openings::ballot_of(game).filter(|it| it.game == *game && !is_own);
        let number = ballot.map(|ballot| ballot.number);
        let record = |side: Side, played: &Played| SideRecord {
            mastery: self.repertoire.mastery(opening, side),
            results: played.results(number, &reference.moves),
        };
        OpeningRow {
            title: repertoire::title(game),
            number,
            name: ballot.and_then(|it| it.name).or_else(|| openings::name_of(game.positions())),
            standing: Standing::of(game.position()).filter(|_| !is_own),
            is_chosen: self.repertoire.chosen().any(|chosen| chosen == opening),
            red: record(Side::Red, &self.as_red),
            white: record(Side::White, &self.as_white),
            opening: reference,
        }
    }
}
