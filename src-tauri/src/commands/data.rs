//! Settings, the language, the endgame tables, and the data folder.

use std::collections::BTreeMap;

use checkers_app::endgames::{TableSet, TablesView};
use checkers_app::settings::{Fields, Settings};
use checkers_app::{About, App, CommandResult, Progress};
use checkers_words::Language;
use serde::{Deserialize, Serialize};
use specta::datatype::DataType;
use specta::{Type, Types};
use tauri::ipc::Channel;
use tauri::{AppHandle, Runtime, State, Window};

use super::jobs::Job;
use super::through;
use crate::platform::language::spoken;
use crate::platform::window::set_theme;

/// The settings that have changed, and no others.
#[derive(Deserialize)]
pub struct SettingsChange(Fields);

impl Type for SettingsChange {
    fn definition(_: &mut Types) -> DataType {
        DataType::Reference(specta_typescript::define("Partial<Settings>"))
    }
}

#[tauri::command]
#[specta::specta]
pub fn settings<R: Runtime>(window: Window<R>, app: State<App>) -> Settings {
    let settings = app.player().preferences.settings();
    set_theme(&window, settings.theme);
    settings
}

#[tauri::command]
#[specta::specta]
pub fn save_settings<R: Runtime>(
    window: Window<R>,
    app: State<App>,
    settings: SettingsChange,
) -> CommandResult<()> {
    let preferences = &app.player().preferences;
    preferences.change(settings.0)?;
    set_theme(&window, preferences.settings().theme);
    Ok(())
}

/// The open player's language, for the page to speak.
#[derive(Serialize, Type)]
pub struct Words {
    language: &'static str,
    /// All that there are.
    languages: Vec<&'static str>,
    files: BTreeMap<String, String>,
}

#[tauri::command]
#[specta::specta]
pub fn words<R: Runtime>(shell: AppHandle<R>) -> Words {
    let language = spoken(&shell);
    // The page asks whenever the language may have changed.
    #[cfg(desktop)]
    crate::platform::desktop::word_the_menu(&shell, language);
    let languages = Language::all().map(Language::code).collect();
    Words { language: language.code(), languages, files: language.files() }
}

#[tauri::command]
#[specta::specta]
pub fn about(app: State<App>) -> About {
    app.about()
}

#[tauri::command]
#[specta::specta]
pub fn save_again(app: State<App>) -> CommandResult<()> {
    app.save_again()
}

#[tauri::command]
#[specta::specta]
pub fn tables_status(app: State<App>) -> TablesView {
    app.endgames().status()
}

#[tauri::command]
#[specta::specta]
pub fn build_tables(
    app: State<App>,
    set: TableSet,
    job: Job,
    progress: Channel<Progress>,
) -> CommandResult<()> {
    app.endgames().build(set, job.0, through(progress))
}
