//! A player's settings as they are stored. These names never change.

use checkers_words::Language;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::data::Storage;

/// The name of a field of the settings.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Setting {
    Board,
    Theme,
    SquareNumbers,
    TextSize,
    Sound,
    Animation,
    CoachMode,
    OneTapMoves,
    BoardFlipped,
    HasReadHelp,
    Language,
}

/// Each is a fact by itself, so that two devices' choices add up.
#[derive(Deserialize, Serialize)]
pub struct Preference(pub Value);

checkers_store::fact!(Preference, Preference, Setting);

impl Storage {
    /// The player's choice, or else the system's.
    pub fn language(&self) -> Language {
        let system = || Language::first_of(self.surroundings.system_languages());
        self.chosen_language().unwrap_or_else(system)
    }

    pub fn chosen_language(&self) -> Option<Language> {
        Language::of(self.get::<Preference>(&Setting::Language)?.0.as_str()?)
    }
}
