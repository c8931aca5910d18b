//! The Games screen: every game played or imported. A search returns only handles on the games, and
//! the page asks for the rows that are in sight, so a list costs little however long it is.

mod collections;
mod deletion;
mod details;
mod filter;
mod import;
mod lists;
mod own_games;
mod pasted;
mod transfer;
mod unsure;
mod view;

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use checkers_engine::Book;
use checkers_rules::Position;
pub use checkers_store::CollectionId;
pub use checkers_store::catalogue::GameRef;
use checkers_store::catalogue::{Explorer, Filter, Place};
use checkers_store::{Facts, GameKey, StoreError};
use checkers_words::phrase;
use parking_lot::Mutex;

pub use self::details::DetailsView;
use self::filter::Gathered;
pub use self::filter::{GameFilter, GameList};
pub use self::transfer::{ImportOutcome, ImportView, UnsureView};
use self::unsure::Unsure;
pub use self::view::{ExplorerRow, GameRow, LibraryView};
use self::view::{ListRow, Listed};
use crate::archive;
use crate::archive::books::Shelving;
use crate::archive::facts::{Claim, Star};
use crate::archive::keeping::{self, Opened};
use crate::archive::source::Source;
use crate::data::Storage;
use crate::error::CommandResult;
use crate::faults::Worded;
use crate::jobs::Stopper;

pub struct Games {
    storage: Arc<Storage>,
    last_deleted: Mutex<Option<Deleted>>,
    /// Of the import or export in progress.
    transfer: Stopper,
    /// Imports that wait for the player to check how they were read.
    unsure: Mutex<VecDeque<Unsure>>,
}

/// What Undo brings back.
struct Deleted {
    games: Vec<GameKey>,
    collection: Option<CollectionId>,
}

impl Games {
    pub(crate) fn new(storage: Arc<Storage>) -> Games {
        Games {
            storage,
            last_deleted: Mutex::default(),
            transfer: Stopper::default(),
            unsure: Mutex::default(),
        }
    }

    pub fn library(&self) -> CommandResult<LibraryView> {
        self.purge();
        let storage = &self.storage;
        let (filed, mut openings) = storage.in_played(|it| Ok((it.counts()?, it.openings()?)))?;
        openings.extend(storage.in_library(|library| library.openings())?);
        let (listed, played) =
            (archive::collections::listed(storage)?, filed.values().sum::<u32>());
        let total = played + listed.iter().map(|collection| collection.games).sum::<u32>();
        let mine = ListRow {
            id: GameList::Gathered(Gathered::Mine),
            name: phrase!("rows-my-games"),
            games: played + archive::claims::claimed(storage)?.len() as u32,
        };
        let collections = listed.into_iter().map(|it| ListRow {
            games: it.games + filed.get(&Some(it.id)).unwrap_or(&0),
            id: GameList::Collection(it.id),
            name: it.name,
        });
        Ok(LibraryView {
            total,
            starred: self.count(Gathered::Starred)?,
            deleted: self.count(Gathered::Deleted)?,
            collections: [mine].into_iter().chain(collections).collect(),
            openings,
        })
    }

    pub fn search(&self, filter: GameFilter) -> CommandResult<Vec<GameRef>> {
        let (list, (filter, order)) = (filter.collection, filter.read()?);
        Ok(order.arrange(lists::find(&self.storage, list, filter)?))
    }

    /// Leaves out any game that is gone for good. A damaged one has a row that says so.
    pub fn rows(&self, wanted: &[GameRef]) -> CommandResult<Vec<GameRow>> {
        let mut rows = Vec::new();
        for (game, place) in self.storage.places(wanted)? {
            match self.storage.read(|facts| listed(facts, place.key)) {
                Err(StoreError::NoSuchGame) => {
                    rows.push(GameRow::damaged(game, phrase!("errors-moves-missing")));
                }
                Err(error @ StoreError::DamagedRecord(_)) => {
                    rows.push(GameRow::damaged(game, error.phrase()))
                }
                listed => rows.push(GameRow::new(game, &listed?)),
            }
        }
        Ok(rows)
    }

    /// The moves that the games' main lines played from a position, and those that the book knows.
    pub fn explore(&self, fen: &str, among: Option<GameFilter>) -> CommandResult<Vec<ExplorerRow>> {
        let position: Position = fen.parse()?;
        let found = among.map(|filter| self.search(filter)).transpose()?;
        let found: Option<HashSet<GameRef>> = found.map(HashSet::from_iter);
        let counts = |game| found.as_ref().is_none_or(|found| found.contains(&game));
        let explorer = Explorer::new(position);
        let explorer = self.storage.in_played(|played| explorer.with(played, counts))?;
        let explorer = self.storage.in_library(|library| explorer.with(library, counts))?;
        Ok(ExplorerRow::all(&explorer.continuations(), &Book::built_in().moves(&position)))
    }

    /// Played here, or claimed.
    pub(crate) fn count_own(&self) -> Result<u32, StoreError> {
        self.count(Gathered::Mine)
    }

    pub(crate) fn open(&self, game: GameRef) -> Result<Opened, StoreError> {
        let key = self.storage.source(game)?.place.key;
        self.storage.read(|facts| keeping::open(facts, key))
    }

    fn count(&self, list: Gathered) -> Result<u32, StoreError> {
        let found = lists::find(&self.storage, Some(GameList::Gathered(list)), Filter::default())?;
        Ok(found.len() as u32)
    }

    fn to_change(&self, chosen: &[GameRef]) -> Result<Vec<Place>, StoreError> {
        if !chosen.iter().all(|game| game.is_played()) {
            self.storage.database.library.require_no_import()?;
        }
        Ok(self.storage.places(chosen)?.into_iter().map(|(_, place)| place).collect())
    }
}

fn listed(facts: Facts, game: GameKey) -> Result<Listed, StoreError> {
    let source = Source::find(facts, game)?;
    let (tree, played) = source.read()?;
    let is_set_up = *tree.start() != Position::START;
    Ok(Listed {
        is_problem: is_set_up && Shelving::read(facts)?.is_problem(&source, &tree)?,
        is_copy: source.as_added().is_some_and(|game| game.is_copy),
        tree,
        played,
        claim: facts.get::<Claim>(&game.game)?.map(|claim| claim.side),
        is_starred: facts.get::<Star>(&game.game)?.is_some(),
        is_deleted: source.place.deletion.is_some(),
    })
}
