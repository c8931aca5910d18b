//! The Games screen: every game played or imported, and the player's record. A search returns only
//! the games' names, and the page asks for the rows that are in sight, so a list costs little
//! however long it is.

mod deletion;
mod filter;
mod transfer;
mod view;

use std::collections::BTreeSet;
use std::sync::Arc;

use checkers_engine::Book;
use checkers_pdn::GameTree;
use checkers_rules::Position;
pub use checkers_store::catalogue::GameRef;
use checkers_store::catalogue::{Explorer, PLAYED};
use checkers_store::library::{Collection, Edition, Library};
use checkers_store::{GameId, PlayedGame, StoreError};

use self::deletion::Bin;
pub use self::filter::GameFilter;
pub use self::transfer::{ImportOutcome, ImportView, Progress};
use self::view::LevelRecord;
pub use self::view::{ExplorerRow, GameRow, LibraryView};
use crate::data::Storage;
use crate::error::CommandResult;
use crate::jobs::Stopper;

pub struct Games {
    storage: Arc<Storage>,
    bin: Bin,
    /// Of the import or export in progress.
    transfer: Stopper,
}

impl Games {
    pub(crate) fn new(storage: Arc<Storage>) -> Games {
        // After an upgrade there are many games to catalogue, which is best done before they are
        // asked for. A failure is met again then.
        let background = storage.clone();
        std::thread::spawn(move || _ = background.catalogue());
        Games { bin: Bin::new(storage.clone()), storage, transfer: Stopper::default() }
    }

    pub fn library(&self) -> CommandResult<LibraryView> {
        self.bin.purge_once();
        let (games, own_openings, record) = self.storage.read_catalogued(|store| {
            let catalogue = store.catalogue();
            Ok((catalogue.count()?, catalogue.openings()?, store.results_by_level()?))
        })?;
        let own = Collection { id: PLAYED, name: "My games".into(), games };
        let others = self.storage.library.read(Library::collections)?;
        let openings = self.storage.library.read(|library| library.catalogue().openings())?;
        Ok(LibraryView {
            collections: std::iter::once(own).chain(others).collect(),
            openings: own_openings.into_iter().chain(openings).collect::<BTreeSet<_>>(),
            record: record.into_iter().map(LevelRecord::from).collect(),
        })
    }

    pub fn search(&self, filter: GameFilter) -> CommandResult<Vec<GameRef>> {
        let (filter, order) = filter.read()?;
        let mut found = self.storage.read_catalogued(|store| store.catalogue().search(&filter))?;
        found.extend(self.storage.library.read(|library| library.catalogue().search(&filter))?);
        Ok(order.arrange(found))
    }

    /// Leaves out any game that has been deleted meanwhile. A damaged one has a row that says so.
    pub fn rows(&self, wanted: &[GameRef]) -> CommandResult<Vec<GameRow>> {
        let mut rows = Vec::new();
        for &game in wanted {
            let row = match game.played_id() {
                Some(_) => self.played(game).map(|own| GameRow::new(game, &own.tree(), Some(&own))),
                None => self.library_game(game).map(|(tree, _)| GameRow::new(game, &tree, None)),
            };
            match row {
                Err(StoreError::NoSuchGame) => {}
                Err(StoreError::DamagedRecord(cause)) => rows.push(GameRow::damaged(game, cause)),
                row => rows.push(row?),
            }
        }
        Ok(rows)
    }

    /// The moves that any game's main line played from a position, the commonest first.
    pub fn explore(&self, fen: &str) -> CommandResult<Vec<ExplorerRow>> {
        let position: Position = fen.parse()?;
        let explorer = Explorer::new(position);
        let explorer = self.storage.read_catalogued(|store| explorer.with(store.catalogue()))?;
        let explorer = self.storage.library.read(|library| explorer.with(library.catalogue()))?;
        let book = Book::built_in().moves(&position);
        Ok(explorer.continuations().iter().map(|next| ExplorerRow::new(next, &book)).collect())
    }

    pub fn undo_delete(&self) -> CommandResult<()> {
        self.bin.undo()
    }

    /// `release` is given the played games among them, just before those go.
    pub(crate) fn delete(
        &self,
        chosen: &[GameRef],
        release: impl FnOnce(&[GameId]),
    ) -> CommandResult<()> {
        Ok(self.bin.delete(chosen, release)?)
    }

    pub(crate) fn played(&self, game: GameRef) -> Result<PlayedGame, StoreError> {
        let id = game.played_id().ok_or(StoreError::NoSuchGame)?;
        self.storage.store.read(|store| store.played_game(id))
    }

    pub(crate) fn library_game(&self, game: GameRef) -> Result<(GameTree, Edition), StoreError> {
        self.storage.library.read(|library| library.tree(game))
    }
}
