//! What is stored of a round robin. Each fact has a key of its own, so any device may add any of
//! them, and they merge in any order. These names are stored, so they never change.

use std::collections::HashSet;

use checkers_store::{
    Address, Facts, GameId, Outcome, PlayerId, RoundRobinId, StoreError, TimeControl, fact,
};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::day::Day;

/// It never changes once it has begun. The rounds follow from the order of its entrants.
#[derive(Deserialize, Serialize)]
pub struct RoundRobin {
    /// As it was typed, and so perhaps empty.
    pub name: String,
    pub began: Day,
    pub entrants: Vec<Entrant>,
    pub clock: Option<TimeControl>,
}

#[derive(Deserialize, Serialize)]
pub struct Entrant {
    pub player: PlayerId,
    /// As it was then, for a device that does not have the player.
    pub name: String,
}

/// Two entrants, by their places in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize, Type)]
pub struct Seats {
    pub red: usize,
    pub white: usize,
}

/// Says that a played game is a pairing's. Its result is read from the game itself.
#[derive(Deserialize, Serialize)]
pub struct PairedGame {
    pub round_robin: RoundRobinId,
    pub seats: Seats,
}

/// From a real board, or a forfeit. It overrules any game that was played in the app.
#[derive(Deserialize, Serialize)]
pub struct EnteredResult(pub Outcome);

fact!(RoundRobin, RoundRobin, RoundRobinId);
fact!(PairedGame, PairedGame, GameId);
fact!(EnteredResult, EnteredResult, (RoundRobinId, Seats));

/// The round robin that a game belongs to, unless that has been deleted.
pub fn round_robin_of(facts: Facts, game: GameId) -> Result<Option<RoundRobinId>, StoreError> {
    let Some(PairedGame { round_robin, .. }) = facts.get(&game)? else { return Ok(None) };
    Ok(facts.get::<RoundRobin>(&round_robin)?.map(|_| round_robin))
}

/// Where the facts of a round robin's games and results are, each with the round robin's id.
pub fn results(facts: Facts) -> Result<Vec<(Address, RoundRobinId)>, StoreError> {
    let games = facts.all::<PairedGame>()?.into_iter();
    let games = games.map(|it| (Address::of::<PairedGame>(None, &it.key), it.fact.round_robin));
    let entered = facts.keys::<EnteredResult>()?.into_iter();
    let entered = entered.map(|(key, _)| (Address::of::<EnteredResult>(None, &key), key.0));
    Ok(games.chain(entered).collect())
}

/// Where the facts are of each round robin that has a player who `is_wanted`.
pub fn entered_by(
    facts: Facts,
    is_wanted: impl Fn(PlayerId) -> bool,
) -> Result<HashSet<Address>, StoreError> {
    let mut own = facts.all::<RoundRobin>()?;
    own.retain(|it| it.fact.entrants.iter().any(|entrant| is_wanted(entrant.player)));
    let results = results(facts)?.into_iter().filter(|(_, id)| own.iter().any(|it| it.key == *id));
    let round_robins = own.iter().map(|it| Address::of::<RoundRobin>(None, &it.key));
    Ok(results.map(|(address, _)| address).chain(round_robins).collect())
}
