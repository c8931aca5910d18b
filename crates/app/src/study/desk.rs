//! How the player has left the screen, whatever game is on it.

use checkers_rules::Side;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::data::Storage;
use crate::views::PlacedPiece;

const STORED_AS: &str = "study-desk";

/// These names are stored, so they never change.
#[derive(Debug, Deserialize, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Desk {
    engine_on: bool,
    bottom: Side,
    set_up: Option<SetUp>,
}

/// A position that is half set up, and so may be impossible.
#[derive(Debug, Deserialize, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct SetUp {
    pieces: Vec<PlacedPiece>,
    turn: Side,
    /// Whether it waits behind the study, for Set up to be chosen again.
    is_put_aside: bool,
}

impl Desk {
    pub(super) fn read(storage: &Storage) -> Desk {
        let stored = storage.setting(STORED_AS, "How you left Study", Ok);
        let stored = stored.inspect_err(|error| storage.report_unread(error)).unwrap_or_default();
        stored.unwrap_or(Desk { engine_on: true, bottom: Side::Red, set_up: None })
    }

    pub(super) fn keep(self, storage: &Storage) {
        storage.save(move |store| store.save_setting(STORED_AS, &self));
    }
}
