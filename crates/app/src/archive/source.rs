//! A game, put together from its facts.

use std::collections::BTreeSet;

use checkers_pdn::GameTree;
use checkers_store::catalogue::Place;
use checkers_store::{Dated, Facts, GameId, GameKey, PlayedGame, PlayerId, Stamp, StoreError};

use super::facts::{Filing, LibraryGame, Revision, deleted_at};
use super::played_tree;
use super::sittings::{self, WrittenGame};
use crate::people::People;

/// A game that has not been replayed yet.
pub struct Source {
    pub place: Place,
    /// The latest revision's stamp, or 0.
    pub revised: Stamp,
    body: Body,
    revisions: Vec<Revision>,
}

enum Body {
    Played(Box<WrittenGame>),
    Library(LibraryGame),
}

impl Source {
    pub fn in_library(facts: Facts, game: GameId) -> Result<Option<Source>, StoreError> {
        let Some(Dated { at, fact, .. }) = facts.dated::<LibraryGame>(&game)? else {
            return Ok(None);
        };
        let key = GameKey::in_library(game);
        let filed = facts.of(None).get::<Filing>(&game)?.map_or(fact.collection, |filing| filing.0);
        let deletion = deleted_at(facts, key, at)?;
        let place = Place { key, version: at, added: at, collection: Some(filed), deletion };
        Source::new(facts, place, Body::Library(fact)).map(Some)
    }

    /// Each way that it went in which the player, known by these `ids`, made a move.
    pub fn played(
        facts: Facts,
        ids: &BTreeSet<PlayerId>,
        game: GameId,
    ) -> Result<Vec<Source>, StoreError> {
        let mut all = sittings::of(facts, game)?;
        all.retain(|it| it.fact.has_player_move());
        all.retain(|it| sittings::players(&it.fact).any(|id| ids.contains(&id)));
        let source = |(later, Dated { key, at, fact }): (i64, Dated<WrittenGame>)| {
            let collection = facts.get::<Filing>(&game)?.map(|filing| filing.0);
            let (added, deletion) =
                (game.0.stamp().saturating_add(later), deleted_at(facts, key, 0)?);
            let place = Place { key, version: at, added, collection, deletion };
            Source::new(facts, place, Body::Played(Box::new(fact)))
        };
        (0..).zip(all).map(source).collect()
    }

    /// It may be deleted. A played game is found even if it has gone on in another sitting.
    pub fn find(facts: Facts, key: GameKey) -> Result<Source, StoreError> {
        let found = match facts.player().filter(|_| key.is_played()) {
            None => Source::in_library(facts, key.game)?,
            Some(player) => {
                let all = Source::played(facts, &People::read(facts)?.ids_of(player), key.game)?;
                all.into_iter().max_by_key(|it| (it.place.key == key, it.place.version))
            }
        };
        found.ok_or(StoreError::NoSuchGame)
    }

    /// A library game as it was imported or saved.
    pub fn as_added(&self) -> Option<&LibraryGame> {
        if let Body::Library(game) = &self.body { Some(game) } else { None }
    }

    pub fn unless_deleted(self) -> Result<Source, StoreError> {
        if self.place.deletion.is_some() { Err(StoreError::NoSuchGame) } else { Ok(self) }
    }

    /// With all its notes, and its record if it was played here.
    pub fn read(&self) -> Result<(GameTree, Option<PlayedGame>), StoreError> {
        match &self.body {
            Body::Library(_) => Ok((self.pdn()?.parse().map_err(StoreError::damaged)?, None)),
            Body::Played(written) => {
                let record = written.clone().replay()?;
                Ok((played_tree::tree(&record, &self.revisions), Some(record)))
            }
        }
    }

    pub fn pdn(&self) -> Result<String, StoreError> {
        let Body::Library(first) = &self.body else { return Ok(self.read()?.0.to_string()) };
        let read = |pdn: &str| pdn.parse::<GameTree>().map_err(StoreError::damaged);
        self.revisions.iter().try_fold(first.pdn.clone(), |pdn, Revision { before, after, .. }| {
            if pdn == *before {
                return Ok(after.clone());
            }
            Ok(read(after)?.merged(&read(before)?, &read(&pdn)?).to_string())
        })
    }

    fn new(facts: Facts, mut place: Place, body: Body) -> Result<Source, StoreError> {
        let revisions = facts.under::<Revision>(&place.key.game)?;
        place.version = revisions.iter().fold(place.version, |sum, it| sum.wrapping_add(it.at | 1));
        let revised = revisions.last().map_or(0, |revision| revision.at);
        let revisions = revisions.into_iter().map(|revision| revision.fact).collect();
        Ok(Source { place, revised, body, revisions })
    }
}
