//! What one set of facts has that another lacks, in the terms that a player thinks in.

use std::collections::{BTreeSet, HashMap, HashSet};

use checkers_store::{Address, Facts, GameId, Kind, PlayerId, Rows, StoreError};

use super::merging::merge;
use super::views::{Additions, PlayerAdditions};
use crate::archive::facts::Deletion;
use crate::archive::sittings::{self, WrittenGame};
use crate::pairings::{self, RoundRobin};
use crate::people::People;
use crate::roster::{self, Roster};

pub fn of_merging(
    here: &Rows,
    theirs: &Rows,
    pairs: &[[PlayerId; 2]],
    open: Option<PlayerId>,
    now: i64,
) -> Result<Additions, StoreError> {
    between(here, &merge(here, theirs, pairs, open, now)?.0)
}

pub fn between(before: &Rows, after: &Rows) -> Result<Additions, StoreError> {
    let (old, new) = (Facts::in_memory(before), Facts::in_memory(after));
    let (people, roster, old_roster) = (People::read(new)?, Roster::read(new)?, Roster::read(old)?);
    let known: BTreeSet<_> = old.players()?.into_iter().map(|id| people.here(id)).collect();
    let news: Vec<_> = after.news_to(before).filter(|(it, _)| it.kind.travels()).collect();
    let mut counts = HashMap::<(Option<PlayerId>, Kind), u32>::new();
    for (address, _) in news.iter().filter(|(_, version)| version.value.is_some()) {
        *counts.entry((address.player, address.kind)).or_default() += 1;
    }
    let count = |player, kind| counts.get(&(player, kind)).copied().unwrap_or(0);
    let changed = |kind| -> HashSet<GameId> {
        news.iter().filter(|(it, _)| it.kind == kind).filter_map(|(it, _)| it.game()).collect()
    };

    let (had, mut games) = (before.games(Kind::Game), HashMap::<(PlayerId, bool), u32>::new());
    for game in changed(Kind::Game) {
        let ways = new.under::<WrittenGame>(&game)?;
        let Some(way) = ways.iter().find(|way| way.fact.has_player_move()) else { continue };
        for player in sittings::players(&way.fact).map(|id| people.here(id)) {
            let is_deleted = new.of(player).get::<Deletion>(&way.key)?.is_some();
            *games.entry((player, had.contains(&game))).or_default() += u32::from(!is_deleted);
        }
    }
    let mut players = Vec::new();
    let everyone =
        roster.all.iter().map(|it| (it, false)).chain(roster.removed.iter().map(|it| (it, true)));
    for (profile, is_removed) in everyone {
        let (id, games) = (Some(profile.id), |were_here| {
            games.get(&(profile.id, were_here)).copied().unwrap_or(0)
        });
        let has_changes = news.iter().any(|(address, _)| address.player == id);
        if (has_changes || games(false) + games(true) > 0)
            && (roster.all.len() == 1 || !roster::is_blank(new.of(id))?)
        {
            players.push(PlayerAdditions {
                profile: profile.clone(),
                is_new: !known.contains(&profile.id),
                is_removed,
                games: games(false),
                games_played_on: games(true),
                attempts: count(id, Kind::Attempt) + count(id, Kind::Milestone),
                reviews: count(id, Kind::Review),
            });
        }
    }

    let results = [pairings::results(old)?, pairings::results(new)?].concat();
    let results: HashMap<_, _> = results.into_iter().collect();
    let round_robins = news.iter().filter_map(|&(address, _)| match address.kind {
        Kind::RoundRobin => Some(address.clone()),
        _ => results.get(address).map(|id| Address::of::<RoundRobin>(None, id)),
    });

    let in_library = before.games(Kind::LibraryGame);
    let deleted = after.games(Kind::Deletion);
    let newly_deleted = &changed(Kind::Deletion) & &deleted;
    let is_listed =
        |id| roster.all.iter().chain(&roster.removed).any(|it| it.id == people.here(id));
    Ok(Additions {
        is_empty: news.iter().all(|(address, _)| address.kind == Kind::SamePerson),
        players,
        library_games: (&(&changed(Kind::LibraryGame) - &in_library) - &deleted).len() as u32,
        annotated_games: changed(Kind::Revision).len() as u32,
        round_robins: round_robins.collect::<HashSet<_>>().len() as u32,
        deleted_games: newly_deleted
            .iter()
            .filter(|it| had.contains(it) || in_library.contains(it))
            .count() as u32,
        erased_players: [old_roster.all, old_roster.removed]
            .concat()
            .into_iter()
            .filter(|it| !is_listed(it.id) && matches!(roster::is_blank(old.of(it.id)), Ok(false)))
            .collect(),
    })
}
