//! The Settings screen. These names are stored, so they never change.

use std::sync::Arc;

use checkers_words::{Language, phrase};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use specta::Type;

use crate::data::Storage;
use crate::error::{CommandError, CommandResult};
use crate::preference::{Preference, Setting};

#[derive(Debug, Deserialize, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    board: BoardStyle,
    pub theme: Theme,
    square_numbers: bool,
    text_size: TextSize,
    sound: bool,
    animation: AnimationSpeed,
    coach_mode: bool,
    /// A tap on a piece that has only one move plays it.
    one_tap_moves: bool,
    /// Of the game on Play.
    board_flipped: bool,
    /// Until then, Play points to How to play.
    has_read_help: bool,
    /// A folder of `locales/`. Without one, the app follows the system.
    language: Option<String>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            board: BoardStyle::Tournament,
            theme: Theme::System,
            square_numbers: false,
            text_size: TextSize::Normal,
            sound: true,
            animation: AnimationSpeed::Normal,
            coach_mode: false,
            one_tap_moves: false,
            board_flipped: false,
            has_read_help: false,
            language: None,
        }
    }
}

#[derive(Debug, Deserialize, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum BoardStyle {
    Tournament,
    Walnut,
    RedAndBlack,
    HighContrast,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Debug, Deserialize, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum TextSize {
    Normal,
    Large,
    Larger,
    Largest,
}

#[derive(Debug, Deserialize, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum AnimationSpeed {
    Off,
    Fast,
    Normal,
    Slow,
}

/// Some of the fields of [`Settings`], by name.
pub type Fields = Map<String, Value>;

fn unusable(error: serde_json::Error) -> CommandError {
    CommandError::input(phrase!("errors-bad-setting", detail = error.to_string()))
}

impl Settings {
    fn with(&self, setting: &Setting, value: &Value) -> serde_json::Result<Settings> {
        let mut fields = serde_json::to_value(self)?;
        fields[serde_json::to_value(setting)?.as_str().unwrap_or_default()] = value.clone();
        serde_json::from_value(fields)
    }
}

/// Only what the player changes is written, so a default never replaces a stored choice.
pub struct Preferences {
    storage: Arc<Storage>,
}

impl Preferences {
    pub(crate) fn new(storage: Arc<Storage>) -> Preferences {
        Preferences { storage }
    }

    /// The default stands in for whatever is missing or cannot be read.
    pub fn settings(&self) -> Settings {
        let stored = self.storage.read_or_stand_in(|facts| facts.all::<Preference>());
        stored.iter().fold(Settings::default(), |so_far, it| {
            so_far.with(&it.key, &it.fact.0).unwrap_or(so_far)
        })
    }

    /// The player's choice, or else the system's.
    pub fn language(&self) -> Language {
        self.storage.language()
    }

    pub fn change(&self, changes: Fields) -> CommandResult<()> {
        let mut change = self.storage.change();
        for (name, value) in changes {
            let setting = serde_json::from_value(name.into()).map_err(unusable)?;
            Settings::default().with(&setting, &value).map_err(unusable)?;
            change.put(&setting, &Preference(value));
        }
        self.storage.save(change);
        Ok(())
    }
}
