//! The `settings` table, which held many kinds of value as JSON by name.

use std::collections::HashMap;

use checkers_engine::Level;
use checkers_pdn::GameTree;
use checkers_rules::Side;
use checkers_store::released::Database;
use checkers_store::{Change, GameKey, StoreError};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::games::{Old, Played};
use crate::archive::keeping::Origin;
use crate::archive::played_tree;
use crate::guessing::Guesses;
use crate::play::{Board, FirstLevel, GameSetup};
use crate::preference::Preference;
use crate::settings::Fields;
use crate::study::{self, Desk, DraftPlace, StoredDraft};

pub struct Stored(HashMap<String, Value>);

#[derive(Deserialize)]
struct Row {
    name: String,
    value: String,
}

#[derive(Deserialize)]
struct OldDraft {
    pdn: String,
    place: Vec<usize>,
    unsaved: bool,
    #[serde(default)]
    revision: u64,
    #[serde(default)]
    source: Value,
    played: Option<study::Played>,
    #[serde(default)]
    mending: Value,
    /// What format 1 had in place of `source` and `played`: a number, negated for a played game.
    origin: Option<i64>,
}

impl Stored {
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(self.0.get(name)?).ok()
    }
}

pub fn read(database: &Database) -> Result<Stored, StoreError> {
    let rows = database.rows::<Row>("settings")?.into_iter();
    Ok(Stored(
        rows.filter_map(|it| Some((it.name, serde_json::from_str(&it.value).ok()?))).collect(),
    ))
}

pub fn first_rating(stored: &Stored) -> u16 {
    Level::new(stored.get("first-level").unwrap_or(2)).map_or(0, Level::rating)
}

pub fn convert(
    old: &Old,
    stored: &Stored,
    played: &Played,
    change: &mut Change,
) -> Result<(), StoreError> {
    let at = old.as_of;
    for (name, value) in stored.get::<Fields>("preferences").into_iter().flatten() {
        if let Ok(setting) = serde_json::from_value(name.into()) {
            change.put_at(&setting, &Preference(value), at);
        }
    }
    if let Some(mut setup) = stored.get::<Fields>("game-setup") {
        let guest = setup.remove("guest").and_then(|guest| u32::deserialize(guest).ok());
        if let Ok(mut setup) = serde_json::from_value::<GameSetup>(setup.into()) {
            setup.guest = guest.map(old.id_of);
            change.put_at(&(), &setup, at);
        }
    }
    if let Some(level) = stored.get("first-level") {
        change.put_at(&(), &FirstLevel(level), at);
    }
    if let Some(&(game, _)) = stored.get("current-game").and_then(|number| played.get(&number)) {
        change.put_at(
            &(),
            &Board { game, is_warned: stored.get("is-warned").unwrap_or(false) },
            at,
        );
    }
    if let Some(desk) = stored.get::<Desk>("study-desk") {
        change.put_at(&(), &desk, at);
    }
    for name in stored.0.keys() {
        if let ["guesses", side, line] = name.split('/').collect::<Vec<_>>()[..]
            && let (Ok(line), Some(scores)) = (serde_json::from_str(line), stored.get(name))
        {
            change.put_at(
                &(line, if side == "Red" { Side::Red } else { Side::White }),
                &Guesses(scores),
                at,
            );
        }
    }
    if let Some(draft) = stored.get::<OldDraft>("study") {
        let place =
            stored.get::<Value>("study-place").filter(|it| it["revision"] == draft.revision);
        if let Some(ordinal) = place.and_then(|place| usize::deserialize(&place["ordinal"]).ok()) {
            change.put_at(&(), &DraftPlace { of: at, ordinal }, at);
        }
        // Under one id, a later draft of theirs replaces an earlier.
        change.put_at(&(old.id_of)(old.number).0, &convert_draft(old, draft, played), at);
    }
    Ok(())
}

fn convert_draft(old: &Old, draft: OldDraft, played: &Played) -> StoredDraft {
    let source = &draft.source["source"];
    let own = source["played"]["id"].as_i64().or(draft.origin.map(i64::saturating_neg));
    let own = own.and_then(|number| played.get(&number));
    let own = own.and_then(|(key, record)| {
        let record = record.clone().replay().ok()?;
        Some((*key, played_tree::tree(&record, &[]), record.player()))
    });
    let edition = &source["library"];
    let text = edition["game"].as_i64().or(draft.origin).and_then(|it| old.library.games.get(&it));
    let text =
        text.filter(|text| edition["fingerprint"] == text.fingerprint || text.pdn == draft.pdn);
    let origin = |game, pdn, my_side| Origin { game, pdn, my_side, revised: 0, is_own_copy: false };
    let as_played = match &own {
        Some((_, tree, side)) => study::Played::new(tree, *side),
        None => study::Played::new(&draft.pdn.parse::<GameTree>().unwrap_or_default(), None),
    };
    StoredDraft {
        origin: own
            .map(|(game, tree, side)| origin(game, tree.to_string(), side))
            .or(text.map(|text| origin(GameKey::in_library(text.id()), text.pdn.clone(), None))),
        played: draft.played.unwrap_or(as_played),
        rest: draft.mending["rest"].as_str().map(str::to_owned),
        pdn: draft.pdn,
        place: draft.place,
        unsaved: draft.unsaved,
    }
}
