//! The player's own page: their ratings over time, the days that they played, and Today.

mod ratings;
mod round;

use std::sync::Arc;

use serde::Serialize;
use specta::Type;

use self::ratings::RatingHistory;
use self::round::RoundStep;
use crate::archive::exchanges;
use crate::data::Storage;
use crate::day::{Day, DayPlayed};
use crate::history::attempts::{Attempts, Topic};
use crate::people::People;
use crate::results::Results;
use crate::roster::{PlayerId, Roster};

pub struct Progress {
    storage: Arc<Storage>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ProgressView {
    today: Day,
    round: Vec<RoundStep>,
    /// In order, and none after today.
    days_played: Vec<Day>,
    games: RatingHistory,
    puzzles: RatingHistory,
    /// The other players whom this one has finished a game against.
    rivals: Vec<Rival>,
    /// And those by message.
    friends: Vec<FriendScore>,
}

#[derive(Debug, Serialize, Type)]
pub struct Rival {
    player: PlayerId,
    results: Results,
}

#[derive(Debug, Serialize, Type)]
pub struct FriendScore {
    name: String,
    results: Results,
}

impl Progress {
    pub(crate) fn new(storage: Arc<Storage>) -> Progress {
        Progress { storage }
    }

    pub fn steps_left_today(&self) -> usize {
        round::steps(&self.storage).iter().filter(|step| !step.is_done).count()
    }

    pub fn view(&self) -> ProgressView {
        let (storage, today, standings) =
            (&self.storage, self.storage.today(), self.storage.standings());
        let (days, puzzles, people, roster) = storage.read_or_stand_in(|facts| {
            let puzzles = Attempts::read(facts, Topic::Puzzles)?.rating(None);
            Ok((facts.keys::<DayPlayed>()?, puzzles, People::read(facts)?, Roster::read(facts)?))
        });
        // Later ones are left out but kept, since it may be today's clock that is wrong.
        let mut days_played: Vec<Day> =
            days.iter().map(|it| it.0).filter(|&it| it <= today).collect();
        days_played.sort();
        let others = roster.all.iter().map(|other| other.id).filter(|&id| id != storage.player);
        let rivals =
            others.map(|player| Rival { player, results: standings.against(&people, player) });
        ProgressView {
            today,
            round: round::steps(storage),
            days_played,
            games: RatingHistory::of(&standings.rating, storage),
            puzzles: RatingHistory::of(&puzzles, storage),
            rivals: rivals.filter(|rival| rival.results != Results::default()).collect(),
            friends: (storage.read_or_stand_in(exchanges::friends).into_iter())
                .map(|(id, name)| FriendScore { name, results: standings.against(&people, id) })
                .filter(|friend| friend.results != Results::default())
                .collect(),
        }
    }
}
