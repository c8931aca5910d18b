//! The Settings screen's commands. These names are stored, so they never change.

use serde::{Deserialize, Serialize};
use tauri::State;
use ts_rs::TS;

use crate::storage::Storage;

const STORED_AS: &str = "preferences";

#[derive(Debug, Deserialize, Serialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    board: BoardStyle,
    theme: Theme,
    square_numbers: bool,
    text_size: TextSize,
    sound: bool,
    animation: AnimationSpeed,
    coach_mode: bool,
    /// Until then, Play points to How to play.
    has_read_help: bool,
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
            has_read_help: false,
        }
    }
}

#[derive(Debug, Deserialize, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum BoardStyle {
    Tournament,
    Walnut,
    HighContrast,
}

#[derive(Debug, Deserialize, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Debug, Deserialize, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum TextSize {
    Normal,
    Large,
    Larger,
    Largest,
}

#[derive(Debug, Deserialize, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum AnimationSpeed {
    Off,
    Fast,
    Normal,
    Slow,
}

/// The saved settings, or the defaults when there are none to be read.
#[tauri::command]
pub fn settings(storage: State<Storage>) -> Settings {
    storage.with(|store| store.setting(STORED_AS)).ok().flatten().unwrap_or_default()
}

#[tauri::command]
pub fn save_settings(storage: State<Storage>, settings: Settings) {
    storage.save(move |store| store.save_setting(STORED_AS, &settings));
}
