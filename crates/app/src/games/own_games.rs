//! Knowing the player's own games when they are imported, so that each stays one game.

use std::collections::{HashMap, HashSet};

use checkers_pdn::GameTree;
use checkers_store::catalogue::LineHash;
use checkers_store::{Change, GameId, GameKey, StoreError};

use crate::archive::claims;
use crate::archive::keeping::{self, Opened, open_if_there, readable_pdn};
use crate::archive::played_tree::{self, without_clocks};
use crate::data::Storage;

/// What a game that is being imported turns out to be.
pub enum Recognised {
    New,
    /// One of the player's own, with nothing more to it.
    Own,
    OwnWithNotes,
}

pub struct OwnGames<'a> {
    storage: &'a Storage,
    played: HashSet<LineHash>,
    claimed: Vec<(LineHash, GameKey)>,
    /// Each game that has gained notes, before and after.
    annotated: HashMap<GameKey, [GameTree; 2]>,
}

impl OwnGames<'_> {
    pub fn new(storage: &Storage) -> Result<OwnGames<'_>, StoreError> {
        let mut claimed = Vec::new();
        for game in claims::claimed(storage)?.into_iter().map(GameKey::in_library) {
            claimed.extend(
                open_if_there(storage, game)?.map(|it| (LineHash::of_tree(&it.tree), game)),
            );
        }
        let played = storage.in_played(|catalogue| catalogue.played_lines())?;
        Ok(OwnGames { storage, played, claimed, annotated: HashMap::new() })
    }

    pub fn recognise(&mut self, tree: &GameTree) -> Result<Recognised, StoreError> {
        let Some(Opened { tree: own, origin, .. }) = self.find(tree)? else {
            return Ok(Recognised::New);
        };
        let bare = |tree: &GameTree| {
            if origin.game.is_played() { without_clocks(tree) } else { tree.clone() }
        };
        let (own, mut theirs) = (bare(&own), bare(tree));
        let so_far = self.annotated.get(&origin.game).map_or(&own, |[_, after]| after);
        so_far.tags().for_each(|(name, _)| theirs.remove_tag(name));
        let merged = theirs.merged(&GameTree::new(*tree.start()), so_far);
        Ok(if merged == *so_far {
            Recognised::Own
        } else if readable_pdn(&merged).is_err() {
            Recognised::New
        } else {
            self.annotated.insert(origin.game, [own, merged]);
            Recognised::OwnWithNotes
        })
    }

    /// Returns the games that gain them.
    pub fn keep_notes(self, change: &mut Change) -> Result<Vec<GameId>, StoreError> {
        let keep = |(game, [before, after]): (GameKey, [GameTree; 2])| {
            keeping::revise(self.storage, change, game, &before, &after).map(|()| game.game)
        };
        self.annotated.into_iter().map(keep).collect()
    }

    /// A game is the player's own if it has the moves, players and date of one of theirs.
    fn find(&self, tree: &GameTree) -> Result<Option<Opened>, StoreError> {
        let line = LineHash::of_tree(tree);
        let mut games: Vec<_> =
            self.claimed.iter().filter(|it| it.0 == line).map(|it| it.1).collect();
        if self.played.contains(&line) {
            let played = self.storage.in_played(|catalogue| catalogue.played_along(line))?;
            games.extend(played.into_iter().map(|(_, place)| place.key));
        }
        let names_it = |own: &GameTree| {
            ["Black", "White", "Date"].iter().all(|it| own.tag(it) == tree.tag(it))
        };
        for game in games.into_iter().rev() {
            let Some(own) = open_if_there(self.storage, game)? else { continue };
            // It may have been exported before its details were edited.
            let as_played = own.record.as_ref().map(|record| played_tree::tree(record, &[]));
            if names_it(&own.tree) || as_played.is_some_and(|it| names_it(&it)) {
                return Ok(Some(own));
            }
        }
        Ok(None)
    }
}
