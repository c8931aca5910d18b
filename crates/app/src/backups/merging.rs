//! A merge is the union of two sets of facts, so it gives the same in any order and any number of
//! times. All else here is tidying: one id for each person, and no room for what is gone for good.

use std::collections::{HashMap, HashSet};

use checkers_store::{Address, Change, Facts, Kind, PlayerId, Rows, StoreError};

use crate::archive::facts::Deletion;
use crate::archive::purging::garbage;
use crate::archive::sittings::WrittenGame;
use crate::people::People;
use crate::roster::Removal;

/// The facts `here` with `theirs`, where each of `pairs` is one person. Also says whether games
/// that were here have changed hands, which no catalogue could follow. The `open` player keeps
/// their id.
pub fn merge(
    here: &Rows,
    theirs: &Rows,
    pairs: &[[PlayerId; 2]],
    open: Option<PlayerId>,
    now: i64,
) -> Result<(Rows, bool), StoreError> {
    let mut joins = Change::default();
    pairs.iter().for_each(|&pair| People::join(&mut joins, pair));
    let all = || {
        here.0
            .iter()
            .chain(theirs.0.iter().filter(|(it, _)| it.kind.travels()))
            .chain(&joins.rows.0)
    };
    let copy = |(address, version): (&Address, &_)| (address.clone(), Clone::clone(version));
    let links: Rows = all().filter(|(it, _)| it.kind == Kind::SamePerson).map(copy).collect();
    let (before, after) =
        (People::read(Facts::in_memory(here))?, People::read(Facts::in_memory(&links))?);
    let mut owners = HashMap::new();
    let mut owner = |id: PlayerId| {
        *owners.entry(id).or_insert_with(|| {
            let rank = |id: &PlayerId| (Some(*id) != open, !before.owners.contains(id));
            after.ids_of(id).into_iter().min_by_key(rank).unwrap_or(id)
        })
    };
    let facts = all().filter(|(address, _)| !address.kind.is_cache()).map(copy);
    let mut merged: Rows = facts
        .map(|(it, version)| (Address { player: it.player.map(&mut owner), ..it }, version))
        .collect();
    for address in gone_for_good(&merged, now)? {
        merged.0.remove(&address);
    }
    let newly_joined = before.owners.iter().flat_map(|&id| &after.ids_of(id) - &before.ids_of(id));
    let newly_joined: Vec<String> = newly_joined.map(|id| id.0.to_string()).collect();
    let games = here.0.iter().filter(|(address, _)| address.kind == Kind::Game);
    let mut games = games.filter_map(|(_, version)| version.value.as_ref());
    Ok((merged, games.any(|game| newly_joined.iter().any(|id| game.contains(id)))))
}

/// `theirs`, with only what belongs to this device itself.
pub fn replace(here: &Rows, theirs: &Rows) -> Rows {
    let own = here.0.iter().filter(|(it, _)| !it.kind.travels() && !it.kind.is_cache());
    own.chain(&theirs.0).map(|(address, version)| (address.clone(), version.clone())).collect()
}

fn gone_for_good(rows: &Rows, now: i64) -> Result<Vec<Address>, StoreError> {
    let (facts, mut gone) = (Facts::in_memory(rows), Vec::new());
    let people = People::read(facts)?;
    for owner in people.owners.iter().copied().map(Some).chain([None]) {
        for (game, _) in facts.of(owner).keys::<Deletion>()? {
            gone.extend(garbage(facts.of(owner), game, now)?);
        }
    }
    for &player in &people.owners {
        if facts.of(player).get::<Removal>(&())?.is_some_and(|removal| removal.is_for_good) {
            let (ids, games) = (people.ids_of(player), facts.all::<WrittenGame>()?);
            let own = games
                .iter()
                .filter(|it| ids.contains(&it.fact.host) && it.fact.guest_here().is_none());
            let own: HashSet<_> = own.map(|it| it.key.game).collect();
            let is_theirs = |it: &&Address| match it.player {
                Some(owner) => owner == player && it.kind != Kind::Removal,
                None => it.game().is_some_and(|game| own.contains(&game)),
            };
            gone.extend(rows.0.keys().filter(is_theirs).cloned());
        }
    }
    Ok(gone)
}
