//! Arranging games: collections, stars, and the lists that gather games from everywhere.

use checkers_rules::Side;
use checkers_store::StoreError;
use checkers_store::catalogue::{CollectionId, Filter, GameOrder, GameRef, Line, PLAYED};
use checkers_store::library::{Library, LibraryId};

use super::Games;
use super::filter::{DELETED, STARRED};
use crate::error::{CommandError, CommandResult};

const RESERVED_NAMES: [&str; 4] = ["All games", "My games", "Starred", "Recently deleted"];
const LONGEST_NAME: usize = 100;

impl Games {
    pub fn make_collection(&self, name: &str) -> CommandResult<CollectionId> {
        let name = usable(name)?;
        self.arrange(|library| library.make_collection(&name))
    }

    pub fn rename_collection(&self, id: CollectionId, name: &str) -> CommandResult<()> {
        let name = usable(name)?;
        self.arrange(|library| library.rename_collection(id, &name))
    }

    /// Its games go to Recently deleted, but for those played here, which only leave it.
    pub fn delete_collection(&self, id: CollectionId) -> CommandResult<()> {
        let filter = Filter { collection: Some(id), ..Filter::default() };
        let found = self.storage.library.read(|library| library.catalogue().search(&filter))?;
        Ok(self.bin.delete(&GameOrder::Listed.arrange(found), Some(id), |_| {})?)
    }

    /// A played game stays in My games too. Moved there, it leaves its collection.
    pub fn move_games(&self, chosen: &[GameRef], to: CollectionId) -> CommandResult<()> {
        let to = Some(to).filter(|&to| to != PLAYED);
        if let Some(to) = to {
            self.arrange(|library| library.move_games(chosen, to))?;
        }
        let library = self.library_id()?;
        Ok(self.storage.write(|store| store.file(library, chosen, to))?)
    }

    pub fn star(&self, chosen: &[GameRef], is_starred: bool) -> CommandResult<()> {
        let library = self.library_id()?;
        Ok(self.storage.write(|store| store.star(library, chosen, is_starred))?)
    }

    /// What a filter asks of the played games, and of the library's.
    pub(super) fn for_each_shelf(&self, mut filter: Filter) -> Result<[Filter; 2], StoreError> {
        let (store, library) = (&self.storage.store, self.library_id()?);
        filter.claims = store.read(|store| store.claims(library, None))?;
        let collection = filter.collection.take();
        let among = |games| Filter { among: Some(games), ..filter.clone() };
        let both = |filter: Filter| [filter.clone(), filter];
        Ok(match collection {
            None => both(filter),
            Some(PLAYED) => [filter.clone(), among(filter.claims.iter().map(|it| it.0).collect())],
            Some(STARRED) => both(among(store.read(|store| store.starred(library))?)),
            Some(DELETED) => both(Filter { deleted_after: Some(self.bin.expiry()), ..filter }),
            Some(id) => [
                among(store.read(|store| store.filed_in(library, id))?),
                Filter { collection, ..filter },
            ],
        })
    }

    pub(super) fn claim_on(&self, game: GameRef) -> Result<Option<Side>, StoreError> {
        let library = self.library_id()?;
        self.storage.store.read(|store| store.claim_on(library, game))
    }

    pub(super) fn claim(
        &self,
        game: GameRef,
        claim: Option<(Side, Line)>,
    ) -> Result<(), StoreError> {
        let library = self.library_id()?;
        self.storage.write(|store| store.claim(library, game, claim))
    }

    pub(super) fn library_id(&self) -> Result<LibraryId, StoreError> {
        self.storage.library.read(Library::id)
    }

    fn arrange<T>(
        &self,
        change: impl FnOnce(&mut Library) -> Result<T, StoreError>,
    ) -> CommandResult<T> {
        self.storage.library.write_unless_importing(change).map_err(|error| match error {
            StoreError::NameTaken | StoreError::NoSuchCollection => CommandError::input(error),
            other => other.into(),
        })
    }
}

fn usable(name: &str) -> CommandResult<String> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.is_empty() {
        Err(CommandError::input("a collection needs a name"))
    } else if name.chars().count() > LONGEST_NAME {
        Err(CommandError::input(format!("a name can have at most {LONGEST_NAME} characters")))
    } else if RESERVED_NAMES.iter().any(|reserved| reserved.eq_ignore_ascii_case(&name)) {
        Err(CommandError::input(StoreError::NameTaken))
    } else {
        Ok(name)
    }
}
