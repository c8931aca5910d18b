//! The player's results by how their games began: those against the computer, and any other in which
//! they have said which side was theirs.

use std::collections::{BTreeMap, HashSet};

use checkers_pdn::{GameTree, NodeId};
use checkers_rules::openings::BALLOTS;
use checkers_rules::{Position, Side};
use checkers_store::catalogue::Tally;
use checkers_store::{GameId, GameKey, Outcome, StoreError};

use super::claims::{claimed, claims};
use super::keeping::open_if_there;
use crate::data::Storage;
use crate::results::Results;

const BALLOT_PLIES: usize = 3;

/// The player's games with one side.
pub struct OpeningResults<'a> {
    storage: &'a Storage,
    side: Side,
    /// Those with a result that the catalogue's tallies leave out.
    claimed: Vec<GameTree>,
}

impl OpeningResults<'_> {
    pub fn read(storage: &Storage, side: Side) -> OpeningResults<'_> {
        OpeningResults { storage, side, claimed: storage.or_stand_in(claimed_with(storage, side)) }
    }

    pub fn by_ballot(&self) -> BTreeMap<u8, Results> {
        self.with_claimed(self.storage.in_played(|played| played.by_ballot(self.side)), ballot_of)
    }

    /// A space follows each move.
    pub fn by_first_moves(&self) -> BTreeMap<String, Results> {
        let moves = |tree: &GameTree| {
            let moves = tree.main_line().map_while(|id| tree[id].mv()).map(|mv| format!("{mv} "));
            (*tree.start() == Position::START).then(|| moves.collect())
        };
        self.with_claimed(self.storage.in_played(|played| played.by_first_moves(self.side)), moves)
    }

    fn with_claimed<T: Ord>(
        &self,
        tallies: Result<Vec<Tally<T>>, StoreError>,
        beginning: impl Fn(&GameTree) -> Option<T>,
    ) -> BTreeMap<T, Results> {
        let mut tallies = self.storage.or_stand_in(tallies);
        tallies.extend(self.claimed.iter().filter_map(|tree| {
            let (beginning, outcome) = (beginning(tree)?, tree.result().into());
            Some(Tally { beginning, outcome, assisted: false, games: 1 })
        }));
        Results::of(tallies, self.side)
    }
}

/// The ballot whose position a game opens with, by whatever order of moves.
pub fn ballot_of(tree: &GameTree) -> Option<u8> {
    let mut opening = std::iter::once(NodeId::ROOT).chain(tree.main_line().take(BALLOT_PLIES));
    let at = |id| BALLOTS.iter().find(|ballot| ballot.game.position() == tree[id].position());
    opening.find_map(at).map(|ballot| ballot.number)
}

fn claimed_with(storage: &Storage, side: Side) -> Result<Vec<GameTree>, StoreError> {
    let games: Vec<GameId> =
        claims(storage)?.into_iter().filter(|it| it.1.side == side).map(|it| it.0).collect();
    if games.is_empty() {
        return Ok(Vec::new());
    }
    let in_library: HashSet<GameId> = claimed(storage)?.into_iter().collect();
    let mut trees = Vec::new();
    for game in games {
        let played = storage.in_played(|played| played.places(game))?;
        let keys = played.into_iter().map(|(_, place)| place.key);
        for key in keys.chain(in_library.contains(&game).then(|| GameKey::in_library(game))) {
            trees.extend(open_if_there(storage, key)?.map(|opened| opened.tree));
        }
    }
    trees.retain(|tree| Outcome::from(tree.result()) != Outcome::Unknown);
    Ok(trees)
}
