//! What a player's finished games come to: their rating, the ladder and the score with others.
//!
//! It is cached in the record, in the same change as the games that it follows, so that start-up
//! costs the same however many there are.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use checkers_rules::Position;
use checkers_store::{Change, Dated, Facts, Id, Kind, PlayerId, Rated, Stamp, StoreError};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::archive::facts::deleted_at;
use crate::archive::sittings::{self, WrittenGame};
use crate::handicap;
use crate::people::People;
use crate::rating::{Point, Rating};
use crate::results::Results;

/// The cache's key. Raise it when the counting changes.
const LAYOUT: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Standings {
    pub rating: Rating,
    /// The result that the rating last changed by.
    pub last_rated: Option<Id>,
    pub levels: BTreeMap<u8, Rung>,
    /// By the id that each game has for the other player.
    rivals: BTreeMap<PlayerId, Results>,
    latest: Stamp,
}

checkers_store::fact!(Standings, Standings, u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Rung {
    pub beaten: Option<Beaten>,
    pub results: Results,
}

/// The better way comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Beaten {
    /// A head start is help too.
    WithHelp,
    Alone,
}

/// A finished game, from one player's side.
#[derive(PartialEq)]
struct Finish {
    at: Stamp,
    half_points: u8,
    opponent: Opponent,
}

#[derive(PartialEq)]
enum Opponent {
    Person(PlayerId),
    Computer {
        level: u8,
        assisted: bool,
        had_head_start: bool,
        rated: Option<Rated>,
        /// Nothing once it is deleted. It then leaves the record, but stays in the rating.
        started_at: Option<i64>,
    },
}

impl Standings {
    pub fn cached(facts: Facts) -> Result<Option<Standings>, StoreError> {
        facts.get(&LAYOUT)
    }

    pub fn cache(&self, change: &mut Change) {
        change.put(&LAYOUT, self);
    }

    pub fn count(facts: Facts, player: PlayerId) -> Result<Standings, StoreError> {
        let (ids, mut all) = (People::read(facts)?.ids_of(player), Vec::new());
        for sittings in sittings::of_every_game(facts)? {
            all.extend(finishes(facts.of(player), &ids, &sittings)?);
        }
        all.sort_by_key(|finish| finish.at);
        let (mut standings, mut seen) = (Standings::default(), HashSet::new());
        for mut finish in all {
            if let Opponent::Computer { rated, .. } = &mut finish.opponent {
                rated.take_if(|rated| !seen.insert(rated.id));
            }
            standings.add(finish);
        }
        Ok(standings)
    }

    /// Those that were finished, against the computer or a named player.
    pub fn games(&self) -> u32 {
        let all =
            self.levels.values().map(|rung| rung.results).chain(self.rivals.values().copied());
        let Results { wins, draws, losses, .. } = all.sum();
        wins + draws + losses
    }

    pub fn against(&self, people: &People, other: PlayerId) -> Results {
        people.ids_of(other).iter().filter_map(|id| self.rivals.get(id)).copied().sum()
    }

    fn add(&mut self, Finish { at, half_points, opponent }: Finish) {
        self.latest = at;
        match opponent {
            Opponent::Person(id) => self.rivals.entry(id).or_default().add(half_points, false, 1),
            Opponent::Computer { rated: None, started_at: None, .. } => {}
            Opponent::Computer { level, assisted, had_head_start, rated, started_at } => {
                let rung = self.levels.entry(level).or_default();
                rung.results.add(half_points, assisted, started_at.is_some().into());
                let how = if assisted || had_head_start { Beaten::WithHelp } else { Beaten::Alone };
                rung.beaten = rung.beaten.max((half_points == 2).then_some(how));
                if let Some(Rated { id, terms, .. }) = rated {
                    let level = Some(level);
                    self.rating
                        .add(terms, Point { half_points, level, started_at, ..Point::default() });
                    self.last_rated = Some(id);
                }
            }
        }
    }
}

/// Adds to a change what it does to anyone's cache. One more result is counted in, and anything
/// else has the cache made again when it is next read.
pub fn follow(facts: Facts, change: &mut Change) -> Result<(), StoreError> {
    let of_kind = |kind| change.rows.0.keys().filter(move |address| address.kind == kind);
    let games: BTreeSet<_> = of_kind(Kind::Game).filter_map(|address| address.game()).collect();
    let mut outdated: BTreeSet<_> = of_kind(Kind::Deletion).filter_map(|it| it.player).collect();
    let mut counted = BTreeMap::new();
    for game in games {
        let before = sittings::of(facts, game)?;
        let after = facts.with(&change.rows, |facts| sittings::of(facts, game))?;
        let finished = || before.iter().chain(&after).filter(|it| it.fact.counted.is_some());
        let ids: BTreeSet<_> = finished().flat_map(|it| sittings::players(&it.fact)).collect();
        let people = if ids.is_empty() { People::default() } else { People::read(facts)? };
        for player in ids.into_iter().map(|id| people.here(id)).collect::<BTreeSet<_>>() {
            let (facts, ids) = (facts.of(player), people.ids_of(player));
            let (before, mut after) =
                (finishes(facts, &ids, &before)?, finishes(facts, &ids, &after)?);
            if before == after {
                continue;
            }
            let standings = counted.remove(&player).map_or(Standings::cached(facts)?, Some);
            match standings.zip(after.pop()) {
                Some((mut standings, last)) if before == after && last.at > standings.latest => {
                    standings.add(last);
                    counted.insert(player, standings);
                }
                _ => _ = outdated.insert(player),
            }
        }
    }
    for (player, standings) in counted {
        change.as_player(Some(player), |change| standings.cache(change));
    }
    forget(change, outdated);
    Ok(())
}

/// For when there is no telling what a change does: drops the cache of everyone that it names.
pub fn forget_all_in(change: &mut Change) {
    let mut players: BTreeSet<_> = change.rows.0.keys().filter_map(|it| it.player).collect();
    let games = sittings::of_every_game(Facts::in_memory(&change.rows)).unwrap_or_default();
    players.extend(games.iter().flatten().flat_map(|game| sittings::players(&game.fact)));
    forget(change, players);
}

fn forget(change: &mut Change, players: BTreeSet<PlayerId>) {
    for player in players {
        change.as_player(Some(player), |change| change.withdraw::<Standings>(&LAYOUT));
    }
}

/// Of one game, the earliest first. Between two people only its last finish counts.
fn finishes(
    facts: Facts,
    ids: &BTreeSet<PlayerId>,
    sittings: &[Dated<WrittenGame>],
) -> Result<Vec<Finish>, StoreError> {
    let mut finishes = Vec::new();
    for Dated { key, fact: game, .. } in sittings {
        let Some(counted) = &game.counted else { continue };
        let (side, opponent) = match (game.computer, &game.guest, ids.contains(&game.host)) {
            (Some(computer), _, true) => {
                let (side, start) = (computer.side.opponent(), game.line.start.parse().ok());
                let is_fair =
                    |start| start == Position::START || handicap::giver(&start) == Some(side);
                let is_listed = game.has_player_move() && deleted_at(facts, *key, 0)?.is_none();
                let opponent = Opponent::Computer {
                    level: computer.level,
                    assisted: game.assisted,
                    had_head_start: !start.is_some_and(is_fair),
                    rated: counted.rated.clone(),
                    started_at: is_listed.then_some(game.started_at),
                };
                (side, opponent)
            }
            (None, Some(guest), true) => (guest.side.opponent(), Opponent::Person(guest.player)),
            (None, Some(guest), false) if ids.contains(&guest.player) => {
                (guest.side, Opponent::Person(game.host))
            }
            _ => continue,
        };
        let half_points = game.outcome().half_points(side);
        finishes.push(Finish { at: counted.at, half_points, opponent });
    }
    finishes.sort_by_key(|finish| finish.at);
    let is_between_people = sittings.iter().any(|game| game.fact.computer.is_none());
    finishes.drain(..if is_between_people { finishes.len().saturating_sub(1) } else { 0 });
    Ok(finishes)
}
