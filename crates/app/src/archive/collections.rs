//! Collections. One that is empty and not kept is out of sight, and comes back with its games.

use std::collections::{HashMap, HashSet};

use checkers_store::{Change, CollectionId, Facts, Id, StoreError};
use checkers_words::{Language, Phrase, phrase};
use serde::{Deserialize, Serialize};

use crate::data::Storage;

/// These names are stored, so they never change.
#[derive(Clone, Deserialize, Serialize)]
pub struct Collection {
    pub title: Title,
    /// Whether a player made, named or filled it. It is then listed even when it is empty.
    pub is_kept: bool,
}

checkers_store::fact!(Collection, Collection, CollectionId);

#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Title {
    Saved,
    Pasted,
    /// A pasted book that does not give its name, counted from 1.
    PastedBook(u32),
    /// Its name was lost to damage.
    Untitled,
    Given(String),
}

pub struct Listed {
    pub id: CollectionId,
    pub title: Title,
    pub name: Phrase,
    /// The library's, without any played game that is filed in it.
    pub games: u32,
}

impl Title {
    /// To a player who reads that `language`, the name of one of the app's own means that one.
    pub fn of(name: &str, language: Language) -> Title {
        let mut own = [Title::Saved, Title::Pasted].into_iter();
        own.find(|it| language.say(&it.name()) == name)
            .unwrap_or_else(|| Title::Given(name.to_owned()))
    }

    pub fn name(&self) -> Phrase {
        match self {
            Title::Saved => phrase!("rows-saved-from-study"),
            Title::Pasted => phrase!("rows-pasted-games"),
            Title::PastedBook(number) => phrase!("rows-pasted-book", number = *number),
            Title::Untitled => phrase!("rows-untitled-collection"),
            Title::Given(name) => name.into(),
        }
    }

    /// The ids that a new collection of this title tries in turn, alike on every device.
    pub fn id(&self, turn: usize) -> CollectionId {
        CollectionId(Id::of(&serde_json::json!([self, turn]).to_string()))
    }
}

/// The collection of that title, made if need be.
pub fn titled(facts: Facts, change: &mut Change, title: Title) -> Result<CollectionId, StoreError> {
    let all = facts.all::<Collection>()?;
    if let Some(known) = all.iter().rfind(|it| it.fact.title == title) {
        return Ok(known.key);
    }
    let mut ids = (0..).map(|turn| title.id(turn));
    let id = ids.find(|id| all.iter().all(|it| it.key != *id)).expect("the turns never end");
    // It gives way to whatever another device has made of the same collection.
    change.put_at(&id, &Collection { title, is_kept: false }, 0);
    Ok(id)
}

/// Those that Study has saved to, whatever they have been renamed to since.
pub fn of_studies(facts: Facts) -> Result<HashSet<CollectionId>, StoreError> {
    let all = facts.all::<Collection>()?;
    let made = (0..=all.len()).map(|turn| Title::Saved.id(turn));
    Ok(made.chain(all.iter().filter(|it| it.fact.title == Title::Saved).map(|it| it.key)).collect())
}

/// Those that hold a game or are kept, roughly by name. Only the page knows the alphabet's order.
pub fn listed(storage: &Storage) -> Result<Vec<Listed>, StoreError> {
    let counts = storage.in_library(|catalogue| catalogue.counts())?;
    let all = storage.read(|facts| facts.all::<Collection>())?;
    let mut known: HashMap<_, _> = all.into_iter().map(|it| (it.key, it.fact)).collect();
    for &id in counts.keys().flatten() {
        // Its games are not hidden by the loss of its name.
        known.entry(id).or_insert(Collection { title: Title::Untitled, is_kept: false });
    }
    let listed = known.into_iter().filter_map(|(id, Collection { title, is_kept })| {
        let games = counts.get(&Some(id)).copied().unwrap_or(0);
        (is_kept || games > 0).then(|| Listed { id, name: title.name(), title, games })
    });
    let mut listed: Vec<Listed> = listed.collect();
    let language = storage.language();
    listed.sort_by_cached_key(|it| (language.say(&it.name).to_lowercase(), it.id));
    Ok(listed)
}
