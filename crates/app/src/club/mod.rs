//! What a club needs of a device with several players: a table of them all, round robins, and
//! sheets to print.

mod paper;
mod puzzle_sheets;
mod ranking;
mod round_robin;
mod schedule;
mod table;

use std::sync::Arc;

use checkers_store::{Facts, GameKey, PlayerId, StoreError, TimeControl};
pub use checkers_store::{Outcome, RoundRobinId};
use checkers_words::phrase;
use serde::{Deserialize, Serialize};
use specta::Type;

pub use self::paper::{Document, Paper};
pub use self::round_robin::RoundRobinView;
use self::table::PlayerRow;
use crate::data::Storage;
use crate::day::Day;
use crate::error::{CommandError, CommandResult};
pub use crate::pairings::Seats;
use crate::pairings::{EnteredResult, Entrant, RoundRobin};
use crate::pin::Pin;
use crate::roster::{self, Profile, Roster};

const FEWEST_ENTRANTS: usize = 3;
const MOST_ENTRANTS: usize = 30;
const LONGEST_NAME: usize = 60;

pub struct Club {
    storage: Arc<Storage>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ClubView {
    today: Day,
    /// How many the course has.
    lessons: usize,
    players: Vec<PlayerRow>,
    /// The latest first.
    round_robins: Vec<RoundRobinRow>,
}

#[derive(Debug, Serialize, Type)]
pub struct RoundRobinRow {
    id: RoundRobinId,
    name: String,
    began: Day,
    players: usize,
    games: usize,
    played: usize,
}

#[derive(Debug, Deserialize, Type)]
pub struct NewRoundRobin {
    name: String,
    players: Vec<PlayerId>,
    clock: Option<TimeControl>,
}

/// What it takes to put a pairing on the board.
pub(crate) enum Seating {
    New { red: PlayerId, white: PlayerId, clock: Option<TimeControl> },
    Begun { host: PlayerId, game: GameKey },
}

impl Club {
    pub(crate) fn new(storage: Arc<Storage>) -> Club {
        Club { storage }
    }

    pub fn view(&self) -> CommandResult<ClubView> {
        let row = |facts: Facts, id, stored| {
            let view = RoundRobinView::new(facts, id, stored)?;
            let (games, played) = view.progress();
            let (name, began, players) = (view.name, view.began, view.entrants.len());
            Ok::<_, StoreError>(RoundRobinRow { id, name, began, players, games, played })
        };
        Ok(ClubView {
            today: self.storage.today(),
            lessons: checkers_coach::course::lessons().len(),
            players: table::rows(&self.storage)?,
            round_robins: self.storage.read(|facts| {
                let all = facts.all::<RoundRobin>()?.into_iter().rev();
                all.map(|it| row(facts, it.key, it.fact)).collect()
            })?,
        })
    }

    /// Nothing, if it has been deleted.
    pub fn round_robin(&self, id: RoundRobinId) -> CommandResult<Option<RoundRobinView>> {
        Ok(self.storage.read(|facts| {
            facts.get(&id)?.map(|stored| RoundRobinView::new(facts, id, stored)).transpose()
        })?)
    }

    pub fn begin_round_robin(&self, new: NewRoundRobin) -> CommandResult<RoundRobinId> {
        let name = roster::tidy(&new.name);
        let chosen = self.storage.read(Roster::read)?.all.into_iter();
        let chosen = chosen.filter(|it| new.players.contains(&it.id));
        let entrant = |it: Profile| Entrant {
            player: it.id,
            name: it.given_name().unwrap_or_default().to_owned(),
        };
        let entrants: Vec<_> = chosen.map(entrant).collect();
        if !(FEWEST_ENTRANTS..=MOST_ENTRANTS).contains(&entrants.len()) {
            let fault = phrase!("paper-entrants", fewest = FEWEST_ENTRANTS, most = MOST_ENTRANTS);
            return Err(CommandError::input(fault));
        }
        if name.chars().count() > LONGEST_NAME {
            return Err(CommandError::input(phrase!("paper-name-too-long", most = LONGEST_NAME)));
        }
        let id = RoundRobinId(self.storage.change().new_id());
        let began = self.storage.today();
        self.storage.put(&id, &RoundRobin { name, began, entrants, clock: new.clock });
        Ok(id)
    }

    /// The games that were played in it stay with their players.
    pub fn delete_round_robin(&self, id: RoundRobinId) -> CommandResult<()> {
        Pin(&self.storage.database).admit()?;
        let mut change = self.storage.change();
        change.withdraw::<RoundRobin>(&id);
        self.storage.save(change);
        Ok(())
    }

    /// An unknown outcome takes an entered one back.
    pub fn enter_result(
        &self,
        id: RoundRobinId,
        seats: Seats,
        outcome: Outcome,
    ) -> CommandResult<RoundRobinView> {
        self.existing(id)?.pairing(seats)?;
        let mut change = self.storage.change();
        change.set(&(id, seats), (outcome != Outcome::Unknown).then_some(EnteredResult(outcome)));
        self.storage.save(change);
        self.existing(id)
    }

    pub fn document(&self, paper: Paper) -> CommandResult<Document> {
        let (today, language) = (self.storage.today(), self.storage.language());
        Ok(match paper {
            Paper::Players => table::page(&table::rows(&self.storage)?, today, language),
            Paper::PlayersCsv => table::csv(&table::rows(&self.storage)?, today, language),
            Paper::RoundRobin { id } => self.existing(id)?.page(today, language),
            Paper::Puzzles(order) => puzzle_sheets::pages(&order, language)?,
        })
    }

    pub(crate) fn seating(&self, id: RoundRobinId, seats: Seats) -> CommandResult<Seating> {
        let view = self.existing(id)?;
        let pairing = view.pairing(seats)?;
        if pairing.outcome != Outcome::Unknown {
            return Err(CommandError::stale());
        }
        let here = |seat: usize| view.entrants[seat].player;
        let absent = || CommandError::input(phrase!("paper-absent"));
        let (red, white) = here(seats.red).zip(here(seats.white)).ok_or_else(absent)?;
        Ok(match pairing.unfinished {
            Some((host, game)) => Seating::Begun { host, game },
            None => Seating::New { red, white, clock: view.clock },
        })
    }

    fn existing(&self, id: RoundRobinId) -> CommandResult<RoundRobinView> {
        self.round_robin(id)?.ok_or(CommandError::stale())
    }
}
