//! Arranging games: collections and stars.

use checkers_store::catalogue::GameRef;
use checkers_store::{Change, CollectionId};
use checkers_words::{Phrase, phrase};

use super::Games;
use super::filter::GameList;
use crate::archive::collections::{self, Collection, Title};
use crate::archive::facts::{Filing, Star, owner};
use crate::error::{CommandError, CommandResult};

const LONGEST_NAME: usize = 100;

impl Games {
    pub fn make_collection(&self, name: &str) -> CommandResult<CollectionId> {
        let (title, mut change) = (self.free_title(name, None)?, self.storage.change());
        let id =
            self.storage.read(|facts| collections::titled(facts, &mut change, title.clone()))?;
        change.put(&id, &Collection { title, is_kept: true });
        self.storage.save(change);
        Ok(id)
    }

    pub fn rename_collection(&self, id: CollectionId, name: &str) -> CommandResult<()> {
        let title = self.free_title(name, Some(id))?;
        self.collection(id)?;
        self.storage.put(&id, &Collection { title, is_kept: true });
        Ok(())
    }

    /// A played game stays in My games too. Moved there, it leaves its collection.
    pub fn move_games(&self, chosen: &[GameRef], to: GameList) -> CommandResult<()> {
        let mut change = self.storage.change();
        let to = if let GameList::Collection(id) = to { Some(id) } else { None };
        to.map(|id| self.keep_collection(&mut change, id, true)).transpose()?;
        for game in self.to_change(chosen)? {
            if to.is_some() || game.key.is_played() {
                let owner = owner(game.key, Some(self.storage.player));
                change.as_player(owner, |change| change.set(&game.key.game, to.map(Filing)));
            }
        }
        self.storage.save(change);
        Ok(())
    }

    pub fn star(&self, chosen: &[GameRef], is_starred: bool) -> CommandResult<()> {
        let mut change = self.storage.change();
        for (_, place) in self.storage.places(chosen)? {
            change.set(&place.key.game, is_starred.then_some(Star {}));
        }
        self.storage.save(change);
        Ok(())
    }

    /// Says whether a collection is listed even when it is empty.
    pub(super) fn keep_collection(
        &self,
        change: &mut Change,
        id: CollectionId,
        is_kept: bool,
    ) -> CommandResult<()> {
        let collection = self.collection(id)?;
        if collection.is_kept != is_kept {
            change.put(&id, &Collection { is_kept, ..collection });
        }
        Ok(())
    }

    fn collection(&self, id: CollectionId) -> CommandResult<Collection> {
        let known = self.storage.read(|facts| facts.get(&id))?;
        let listed = || {
            let listed =
                collections::listed(&self.storage).ok()?.into_iter().find(|it| it.id == id)?;
            Some(Collection { title: listed.title, is_kept: false })
        };
        known.or_else(listed).ok_or(CommandError::input(phrase!("errors-no-such-collection")))
    }

    fn free_title(&self, name: &str, of: Option<CollectionId>) -> CommandResult<Title> {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        let listed = collections::listed(&self.storage)?;
        let language = self.storage.language();
        let others = listed.into_iter().filter(|it| Some(it.id) != of).map(|it| it.name);
        let mut others = others.chain(other_lists()).map(|it| language.say(&it).to_lowercase());
        if name.is_empty() {
            Err(CommandError::input(phrase!("errors-collection-unnamed")))
        } else if name.chars().count() > LONGEST_NAME {
            Err(CommandError::input(phrase!("errors-long-collection", count = LONGEST_NAME)))
        } else if others.any(|other| other == name.to_lowercase()) {
            Err(CommandError::input(phrase!("errors-collection-taken")))
        } else {
            Ok(Title::of(&name, language))
        }
    }
}

/// The page shows these beside the collections.
fn other_lists() -> [Phrase; 4] {
    [
        phrase!("rows-all-games"),
        phrase!("rows-my-games"),
        phrase!("rows-starred"),
        phrase!("rows-recently-deleted"),
    ]
}
