//! The Settings screen's commands. These names are stored, so they never change.

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tauri::{Runtime, State, Window};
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

impl Theme {
    /// To what the system draws around the page: the title bar, the menu and the file dialogs.
    fn apply<R: Runtime>(&self, window: &Window<R>) {
        static APPLIED: Mutex<Option<tauri::Theme>> = Mutex::new(None);
        let theme = match self {
            Theme::System => None,
            Theme::Light => Some(tauri::Theme::Light),
            Theme::Dark => Some(tauri::Theme::Dark),
        };
        // Setting it at all overrides a GTK desktop's own choice, and restyles the whole window.
        if std::mem::replace(&mut *APPLIED.lock(), theme) != theme {
            let _ = window.set_theme(theme);
        }
    }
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
pub fn settings<R: Runtime>(window: Window<R>, storage: State<Storage>) -> Settings {
    let saved = storage.with(|store| store.setting(STORED_AS));
    let settings: Settings = saved.ok().flatten().unwrap_or_default();
    settings.theme.apply(&window);
    settings
}

#[tauri::command]
pub fn save_settings<R: Runtime>(window: Window<R>, storage: State<Storage>, settings: Settings) {
    settings.theme.apply(&window);
    storage.save(move |store| store.save_setting(STORED_AS, &settings));
}
