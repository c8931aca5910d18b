//! Keeping the catalogues up to date with the record, at a cost that follows what has changed.

use std::collections::HashSet;
use std::ops::ControlFlow;

use checkers_pdn::GameTree;
use checkers_store::catalogue::{Against, Batch, Catalogue, Entry, GameRef, Place, Shelf};
use checkers_store::{Address, Facts, GameId, Kind, Mark, PlayedGame, StoreError, Watch};
use checkers_words::Phrase;
use serde::{Deserialize, Serialize};

use super::caption::Caption;
use super::labels;
use super::opening_results::ballot_of;
use super::played_tree::EVENT;
use super::source::Source;
use crate::data::{Index, Storage};
use crate::people::People;

/// A transaction's worth.
const GAMES_IN_A_STEP: usize = 1024;

/// How much of the record a catalogue has taken in.
#[derive(Default, PartialEq, Deserialize, Serialize)]
pub struct Reached {
    pub mark: Mark,
    /// Games to look at again, since what was taken in of them may never reach the record.
    pub doubtful: Vec<GameId>,
}

impl Storage {
    pub fn in_played<T>(
        &self,
        look: impl Fn(&Catalogue) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.in_catalogue(&self.played, look, |_| ControlFlow::Continue(()))
    }

    pub fn in_library<T>(
        &self,
        look: impl Fn(&Catalogue) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.in_catalogue(&self.database.library, look, |_| ControlFlow::Continue(()))
    }

    /// Does now what the next look at either catalogue would have to wait for.
    pub fn catalogue(&self, mut watch: impl Watch) -> Result<(), StoreError> {
        self.in_catalogue(&self.played, |_| Ok(()), |share| watch(share / 2.0))?;
        self.in_catalogue(&self.database.library, |_| Ok(()), |share| watch(0.5 + share / 2.0))
    }

    /// For each handle, the game that it is on, if that is still listed or recently deleted.
    pub fn places(&self, games: &[GameRef]) -> Result<Vec<(GameRef, Place)>, StoreError> {
        let mut places = vec![None; games.len()];
        for (is_played, index) in [(true, &self.played), (false, &self.database.library)] {
            let theirs = || games.iter().enumerate().filter(|it| it.1.is_played() == is_played);
            let look = |catalogue: &Catalogue| -> Result<Vec<_>, StoreError> {
                theirs().map(|(at, &game)| Ok((at, catalogue.place(game)?))).collect()
            };
            if theirs().next().is_some() {
                for (at, place) in self.in_catalogue(index, look, |_| ControlFlow::Continue(()))? {
                    places[at] = place;
                }
            }
        }
        Ok(games.iter().zip(places).filter_map(|(&game, place)| Some((game, place?))).collect())
    }

    /// Of a game that is not deleted.
    pub fn source(&self, game: GameRef) -> Result<Source, StoreError> {
        let (_, place) = self.places(&[game])?.pop().ok_or(StoreError::NoSuchGame)?;
        self.read(|facts| Source::find(facts, place.key))?.unless_deleted()
    }

    fn in_catalogue<T>(
        &self,
        index: &Index,
        look: impl Fn(&Catalogue) -> Result<T, StoreError>,
        mut watch: impl Watch,
    ) -> Result<T, StoreError> {
        if self.is_closed() {
            return Err(StoreError::Closed);
        }
        // Nothing is touched in a folder that another copy of the app has.
        let mark = self.read(|facts| facts.mark())?;
        index.mending(|| {
            match index.writer() {
                Err(StoreError::Importing) => {}
                writer => catch_up(self, &*writer?, index.shelf, &mark, &mut watch)?,
            }
            index.read(&look)
        })
    }
}

/// `seen` is a mark that the record has reached.
pub fn catch_up(
    storage: &Storage,
    catalogue: &Catalogue,
    shelf: Shelf,
    seen: &Mark,
    watch: &mut impl Watch,
) -> Result<(), StoreError> {
    let before: Option<Reached> = catalogue.reached()?;
    let is_idle = storage.database.store.waiting().0.is_empty();
    if is_idle && before.as_ref().is_some_and(|it| it.mark == *seen && it.doubtful.is_empty()) {
        return Ok(());
    }
    let (mut changed, reached, is_afresh) =
        storage.read(|facts| changes(facts, shelf, before.as_ref()))?;
    if shelf != Shelf::Library {
        changed.sort();
    }
    let mut batch = catalogue.batch()?;
    if is_afresh {
        batch.clear()?;
    }
    for (step, games) in changed.chunks(GAMES_IN_A_STEP).enumerate() {
        watch.note((step * GAMES_IN_A_STEP) as f64 / changed.len() as f64)?;
        if step > 0 {
            batch.finish()?;
            batch = catalogue.batch()?;
        }
        for (&game, sources) in games.iter().zip(storage.read(|it| sources(it, shelf, games))?) {
            update(&mut batch, catalogue.places(game)?, sources)?;
        }
    }
    batch.note_reached(&reached)?;
    batch.finish()
}

/// The games to look at, how far that will bring the catalogue, and whether it starts afresh.
fn changes(
    facts: Facts,
    shelf: Shelf,
    before: Option<&Reached>,
) -> Result<(Vec<GameId>, Reached, bool), StoreError> {
    let (owner, body) = match shelf {
        Shelf::Played(player) => (Some(player), Kind::Game),
        Shelf::Library => (None, Kind::LibraryGame),
    };
    let game_of = |address: &Address| match address.kind {
        Kind::Deletion | Kind::Filing => address.game().filter(|_| address.player == owner),
        kind => address.game().filter(|_| kind == body || kind == Kind::Revision),
    };
    let (mark, start) = (facts.mark()?, Reached::default());
    let from = before.filter(|before| mark.follows(&before.mark));
    let Reached { mark: since, doubtful: earlier } = from.unwrap_or(&start);
    let doubtful: Vec<GameId> = facts.unstored().into_iter().filter_map(game_of).collect();
    let mut changed: Vec<GameId> = facts.stored_since(since)?.iter().filter_map(game_of).collect();
    changed.extend(earlier.iter().chain(&doubtful));
    let mut seen = HashSet::new();
    changed.retain(|&game| seen.insert(game));
    Ok((changed, Reached { mark, doubtful }, from.is_none()))
}

fn sources(facts: Facts, shelf: Shelf, games: &[GameId]) -> Result<Vec<Vec<Source>>, StoreError> {
    let Shelf::Played(player) = shelf else {
        return games
            .iter()
            .map(|&it| Ok(Vec::from_iter(Source::in_library(facts, it)?)))
            .collect();
    };
    let ids = People::read(facts)?.ids_of(player);
    games.iter().map(|&game| Source::played(facts, &ids, game)).collect()
}

/// A game that has gone on in another sitting keeps its row, and so its handle.
fn update(
    batch: &mut Batch,
    mut rows: Vec<(GameRef, Place)>,
    sources: Vec<Source>,
) -> Result<(), StoreError> {
    let is_left =
        |(_, old): &mut (GameRef, Place)| sources.iter().all(|it| it.place.key != old.key);
    let mut left = rows.extract_if(.., is_left).collect::<Vec<_>>().into_iter();
    for source in &sources {
        let place = &source.place;
        match rows.iter().copied().find(|(_, old)| old.key == place.key).or_else(|| left.next()) {
            Some((_, old)) if old == *place => {}
            Some((row, old)) if (old.key, old.version) == (place.key, place.version) => {
                batch.move_to(row, place)?;
            }
            row => {
                // One that cannot be read is listed all the same, so that it can be deleted.
                let (tree, record) = source.read().unwrap_or_default();
                let pdn = (!place.key.is_played()).then(|| source.pdn().unwrap_or_default());
                let entry = entry(&tree, record.as_ref(), pdn.as_deref());
                batch.put(row.map(|(row, _)| row), place, &entry)?;
            }
        }
    }
    left.try_for_each(|(row, _)| batch.remove(row))
}

/// The catalogue has all that a game's row says, so a search finds what is shown.
pub fn entry<'a>(
    tree: &'a GameTree,
    played: Option<&PlayedGame>,
    pdn: Option<&'a str>,
) -> Entry<'a> {
    let Caption { title, details, players, level, moves, openings } = Caption::new(tree, played);
    let player = played.and_then(PlayedGame::player);
    let outcome = |side| Caption::outcome(tree.result().into(), side);
    let outcomes = outcome(None).into_iter().chain(player.and_then(|it| outcome(Some(it))));
    let heading = players.clone().map_or_else(|| vec![title], Vec::from);
    let shown = heading.into_iter().chain(details).chain(outcomes).map(|it| labels::kept(&it));
    let versus = players.is_some().then(labels::kept_of_versus);
    let alias =
        |name| if let Phrase::Verbatim(_) = name { String::new() } else { labels::kept(&name) };
    let finished = played.filter(|game| game.ending.is_some()).zip(player);
    Entry {
        tree,
        pdn,
        shown: shown.chain(versus).chain(labels::kept_of_length(moves)).collect(),
        aliases: players.unwrap_or_default().map(alias),
        nickname: level.as_ref().map(labels::kept),
        // Every played game has this event, which would make each a match for the level Master.
        untelling: played.map(|_| EVENT),
        openings,
        against: finished.map(|(game, player)| Against {
            player,
            assisted: game.assisted,
            ballot: ballot_of(tree),
        }),
    }
}
