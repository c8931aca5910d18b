//! The library, in which a game went by its row's number.

use std::collections::{HashMap, HashSet};

use checkers_store::released::Database;
use checkers_store::{Change, CollectionId, GameId, GameKey, Stamp, StoreError};
use serde::Deserialize;

use crate::archive::collections::{Collection, Title};
use crate::archive::facts::{Deletion, LibraryGame};
use crate::archive::keeping::library_id;

/// The stamp of a time in seconds. No old time can be later than any that is given from now on.
pub fn stamp_of(seconds: i64) -> Stamp {
    const YEAR_3000: i64 = 32_503_680_000;
    seconds.clamp(0, YEAR_3000) * 1_000_000
}

/// What the players' databases refer to.
pub struct Library {
    pub identity: Option<i64>,
    pub games: HashMap<i64, Text>,
    pub collections: HashMap<i64, CollectionId>,
}

#[derive(Deserialize)]
pub struct Text {
    game: i64,
    pub fingerprint: i64,
    pub pdn: String,
}

#[derive(Deserialize)]
struct Identity {
    number: i64,
}

#[derive(Deserialize)]
struct OldCollection {
    id: i64,
    name: String,
    #[serde(default)]
    is_kept: u8,
}

#[derive(Deserialize)]
struct Row {
    id: i64,
    collection: i64,
    deletion: Option<i64>,
}

impl Text {
    pub fn id(&self) -> GameId {
        library_id(&self.pdn, 0)
    }
}

pub fn convert(old: &Database, change: &mut Change) -> Result<Library, StoreError> {
    let mut collections = HashMap::new();
    for OldCollection { id, name, is_kept } in old.rows("collections")? {
        // The old formats kept the app's own collections under these names.
        let title = match name.as_str() {
            "Saved from Study" => Title::Saved,
            "Pasted games" => Title::Pasted,
            _ => Title::Given(name),
        };
        collections.insert(id, title.id(0));
        change.put_at(&title.id(0), &Collection { title, is_kept: is_kept != 0 }, 1);
    }
    let rows: HashMap<i64, Row> =
        old.rows::<Row>("games")?.into_iter().map(|it| (it.id, it)).collect();
    let mut texts: Vec<Text> = old.rows("game_texts")?;
    // Of two with one text, the one that is not deleted stands.
    texts.sort_by_key(|text| rows.get(&text.game).and_then(|row| row.deletion).is_some());
    let mut seen = HashSet::new();
    for text in texts.iter().filter(|text| seen.insert(text.id())) {
        let (row, game, at) = (rows.get(&text.game), text.id(), text.game.max(0));
        let collection = row.and_then(|row| collections.get(&row.collection)).copied();
        let collection = collection.unwrap_or(Title::Saved.id(0));
        change.put_at(
            &game,
            &LibraryGame { pdn: text.pdn.clone(), collection, is_copy: false },
            at,
        );
        if let Some(time) = row.and_then(|row| row.deletion) {
            let deletion = Deletion { time: time.max(0), seen: Vec::new() };
            change.put_at(&GameKey::in_library(game), &deletion, stamp_of(time).max(at + 1));
        }
    }
    let identity = old.rows::<Identity>("identity")?.first().map(|identity| identity.number);
    Ok(Library {
        identity,
        games: texts.into_iter().map(|it| (it.game, it)).collect(),
        collections,
    })
}
