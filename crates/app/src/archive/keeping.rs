//! Opening a game to work on it, and the one way to save the work.

use checkers_pdn::{Cause, GameTree};
use checkers_rules::Side;
use checkers_store::catalogue::{Catalogue, GameRef, LineHash};
use checkers_store::{
    Change, CollectionId, Facts, GameId, GameKey, Id, PlayedGame, Stamp, StoreError,
};
use serde::{Deserialize, Serialize};

use super::collections::{self, Title};
use super::facts::{Claim, Filing, LibraryGame, Revision, known_deletions};
use super::played_tree::without_clocks;
use super::source::Source;
use crate::data::Storage;

/// No game that is written in fewer bytes can pass any of the reader's limits.
const SURELY_READABLE: usize = 2_000;

pub struct Opened {
    pub tree: GameTree,
    /// If it was played here.
    pub record: Option<PlayedGame>,
    pub origin: Origin,
}

/// The version of a game that some work began from. These names are stored, so they never change.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Origin {
    pub game: GameKey,
    pub pdn: String,
    /// The side that the player had, in a game of their own.
    pub my_side: Option<Side>,
    /// Its latest revision's stamp, or 0.
    pub revised: Stamp,
    /// Whether this work made the game, or was told to replace it.
    pub is_own_copy: bool,
}

/// Where a text stands in the library.
pub enum Standing {
    Listed(GameId),
    /// It is to have this id. A game that was deleted gets its own back, with its `row`.
    Absent {
        game: GameId,
        row: Option<GameRef>,
    },
}

/// A game as PDN, unless the reader would refuse that, as it does past its limits.
pub fn readable_pdn(tree: &GameTree) -> Result<String, Cause> {
    let pdn = tree.to_string();
    if pdn.len() > SURELY_READABLE {
        pdn.parse::<GameTree>().map_err(|fault| fault.exact_cause().clone())?;
    }
    Ok(pdn)
}

pub fn open(facts: Facts, game: GameKey) -> Result<Opened, StoreError> {
    let source = Source::find(facts, game)?.unless_deleted()?;
    let (tree, record) = source.read()?;
    let claim = facts.get::<Claim>(&game.game)?.map(|claim| claim.side);
    let origin = Origin {
        game: source.place.key,
        pdn: tree.to_string(),
        my_side: record.as_ref().and_then(PlayedGame::player).or(claim),
        revised: source.revised,
        is_own_copy: false,
    };
    Ok(Opened { tree, record, origin })
}

/// Nothing, if the game is gone or cannot be read.
pub fn open_if_there(storage: &Storage, game: GameKey) -> Result<Option<Opened>, StoreError> {
    match storage.read(|facts| open(facts, game)) {
        Err(StoreError::NoSuchGame | StoreError::DamagedRecord(_)) => Ok(None),
        opened => opened.map(Some),
    }
}

/// Adds some work to `change`, and says which game it is then in, and whether that is its own copy.
///
/// A library game takes it only if it is to `replace` that. A played game takes it if the main line
/// is still the game's. Otherwise it is saved as a copy, unless the library has that already.
pub fn keep(
    storage: &Storage,
    change: &mut Change,
    tree: &GameTree,
    origin: Option<&Origin>,
    replace: bool,
    my_side: Option<Side>,
) -> Result<(GameKey, bool), StoreError> {
    let line = LineHash::of_tree(tree);
    let now = origin.map(|origin| open_if_there(storage, origin.game)).transpose()?.flatten();
    let Some((origin, now)) = origin.zip(now) else {
        let claim = my_side.map(|side| Claim { side, copy_of: None });
        return keep_apart(storage, change, tree, claim, false);
    };
    let (game, base) = (now.origin.game, origin.pdn.parse().map_err(StoreError::damaged)?);
    let is_same_line = [&base, &now.tree].iter().any(|it| LineHash::of_tree(it) == line);
    let takes_it = if game.is_played() { is_same_line } else { replace || *tree == base };
    if !takes_it {
        // A line that was only tried is not a game that the player had.
        let side = my_side.filter(|_| !game.is_played());
        let claim = side.map(|side| Claim { side, copy_of: is_same_line.then_some(game.game) });
        return keep_apart(storage, change, tree, claim, true);
    }
    if !game.is_played() {
        storage.database.library.require_no_import()?;
    }
    revise(storage, change, game, &base, tree)?;
    if my_side != origin.my_side && now.record.is_none_or(|record| record.computer.is_none()) {
        change.set(&game.game, my_side.map(|side| Claim { side, copy_of: None }));
    }
    Ok((game, origin.is_own_copy || replace))
}

pub fn revise(
    storage: &Storage,
    change: &mut Change,
    game: GameKey,
    before: &GameTree,
    after: &GameTree,
) -> Result<(), StoreError> {
    let written = |tree: &GameTree| match game.is_played() {
        true => readable_pdn(&without_clocks(tree)).map_err(StoreError::Unsavable),
        false => readable_pdn(tree).map_err(StoreError::Unsavable),
    };
    let (before, after) = (written(before)?, written(after)?);
    if before != after {
        let despite = storage.read(|facts| known_deletions(facts, game.game))?;
        change.put(&(game.game, change.new_id()), &Revision { before, after, despite });
    }
    Ok(())
}

/// The ids that a text tries in turn, alike on every device.
pub fn library_id(pdn: &str, turn: usize) -> GameId {
    GameId(Id::of(&format!("{turn} {pdn}")))
}

pub fn standing(storage: &Storage, library: &Catalogue, pdn: &str) -> Result<Standing, StoreError> {
    let source = |game| storage.read(|facts| Source::in_library(facts, game));
    let has_it = |source: &Source| source.pdn().is_ok_and(|text| text == pdn);
    for (_, place) in library.written_as(pdn)? {
        // One that an import has just added is not in the record yet.
        if place.deletion.is_none() && source(place.key.game)?.is_none_or(|it| has_it(&it)) {
            return Ok(Standing::Listed(place.key.game));
        }
    }
    for game in (0..).map(|turn| library_id(pdn, turn)) {
        let row = library.places(game)?.first().map(|&(row, _)| row);
        // The game that began as this text may have been edited since.
        if row.is_none() || source(game)?.is_none_or(|source| has_it(&source)) {
            return Ok(Standing::Absent { game, row });
        }
    }
    unreachable!("the turns never end")
}

/// Returns its stamp. A game that comes back may still be filed elsewhere.
pub fn add(
    change: &mut Change,
    game: GameId,
    pdn: String,
    collection: CollectionId,
    comes_back: bool,
) -> Stamp {
    put(change, game, LibraryGame { pdn, collection, is_copy: false }, comes_back)
}

fn put(change: &mut Change, game: GameId, body: LibraryGame, comes_back: bool) -> Stamp {
    if comes_back {
        change.as_player(None, |change| change.withdraw::<Filing>(&game));
    }
    change.put(&game, &body)
}

fn keep_apart(
    storage: &Storage,
    change: &mut Change,
    tree: &GameTree,
    claim: Option<Claim>,
    is_copy: bool,
) -> Result<(GameKey, bool), StoreError> {
    let pdn = readable_pdn(tree).map_err(StoreError::Unsavable)?;
    let found = storage.in_library(|library| standing(storage, library, &pdn))?;
    storage.database.library.require_no_import()?;
    let (game, is_new) = match found {
        Standing::Listed(game) => (game, false),
        Standing::Absent { game, row } => {
            let saved = storage.read(|facts| collections::titled(facts, change, Title::Saved))?;
            put(change, game, LibraryGame { pdn, collection: saved, is_copy }, row.is_some());
            (game, true)
        }
    };
    if let Some(claim) = claim {
        change.put(&game, &Claim { copy_of: claim.copy_of.filter(|&it| it != game), ..claim });
    }
    Ok((GameKey::in_library(game), is_new))
}
