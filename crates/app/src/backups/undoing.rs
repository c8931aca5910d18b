//! Undoing a restore without losing what has been done since.

use std::collections::HashSet;

use checkers_store::{Address, Facts, Kind, Rows, Stamp, StoreError};

use super::merging;
use crate::archive::collections::Collection;
use crate::archive::facts::{Filing, LibraryGame};
use crate::pairings::{self, RoundRobin};

/// The facts from `before` the restore, and those `here` that are later than it. Whatever those
/// rest on stays too, though the restore brought it: a game that was annotated, a player's name.
pub fn undo(here: &Rows, before: &Rows, restored_at: Stamp) -> Result<Rows, StoreError> {
    let travelling = || here.0.iter().filter(|(address, _)| address.kind.travels());
    let since: Rows = travelling()
        .filter(|it| it.1.at > restored_at)
        .map(|(a, v)| (a.clone(), v.clone()))
        .collect();
    let players: HashSet<_> = since.0.keys().filter_map(|address| address.player).collect();
    let games = &since.games(Kind::Revision) | &since.games(Kind::Claim);
    let mut after = merging::replace(here, before);
    after.0.retain(|address, _| address.kind != Kind::LastRestore);
    after.extend(since.0);
    let keep = |after: &mut Rows, is_needed: &dyn Fn(&Address) -> bool| {
        let needed = travelling().filter(|(it, _)| is_needed(it) && !before.0.contains_key(it));
        after.extend(needed.map(|(address, version)| (address.clone(), version.clone())));
    };
    let old_players = Facts::in_memory(before).players()?;
    keep(&mut after, &|address| match address.kind {
        Kind::Game | Kind::LibraryGame => address.game().is_some_and(|game| games.contains(&game)),
        Kind::Name | Kind::Picture | Kind::Joined => {
            address.player.is_some_and(|id| players.contains(&id) && !old_players.contains(&id))
        }
        _ => false,
    });
    let (facts, mut collections) = (Facts::in_memory(&after), HashSet::new());
    collections.extend(facts.all::<LibraryGame>()?.into_iter().map(|game| game.fact.collection));
    for owner in players.into_iter().map(Some).chain([None]) {
        collections
            .extend(facts.of(owner).all::<Filing>()?.into_iter().map(|filing| filing.fact.0));
    }
    let collections: HashSet<_> =
        collections.iter().map(|id| Address::of::<Collection>(None, id)).collect();
    keep(&mut after, &|address| collections.contains(address));
    let results = pairings::results(Facts::in_memory(&after))?;
    let round_robins: HashSet<_> =
        results.iter().map(|(_, id)| Address::of::<RoundRobin>(None, id)).collect();
    keep(&mut after, &|address| round_robins.contains(address));
    Ok(after)
}
