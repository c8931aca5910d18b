//! The table of players, round robins, what a club prints, and the PIN.

use std::io::Cursor;

use checkers_app::club::{
    ClubView, Document, NewRoundRobin, Outcome, Paper, RoundRobinId, RoundRobinView, Seats,
};
use checkers_app::play::GameView;
use checkers_app::{App, CommandResult};
use checkers_words::phrase;
use tauri::{Runtime, State, Window};

use crate::platform::files::{self, FileKind, NewFile};

#[tauri::command]
#[specta::specta]
pub fn club(app: State<App>) -> CommandResult<ClubView> {
    app.player().club.view()
}

#[tauri::command]
#[specta::specta]
pub fn round_robin(app: State<App>, id: RoundRobinId) -> CommandResult<Option<RoundRobinView>> {
    app.player().club.round_robin(id)
}

#[tauri::command]
#[specta::specta]
pub fn begin_round_robin(app: State<App>, plan: NewRoundRobin) -> CommandResult<RoundRobinId> {
    app.player().club.begin_round_robin(plan)
}

#[tauri::command]
#[specta::specta]
pub fn delete_round_robin(app: State<App>, id: RoundRobinId) -> CommandResult<()> {
    app.player().club.delete_round_robin(id)
}

#[tauri::command]
#[specta::specta]
pub fn enter_result(
    app: State<App>,
    id: RoundRobinId,
    seats: Seats,
    outcome: Outcome,
) -> CommandResult<RoundRobinView> {
    app.player().club.enter_result(id, seats, outcome)
}

#[tauri::command]
#[specta::specta]
pub fn play_pairing(app: State<App>, id: RoundRobinId, seats: Seats) -> CommandResult<GameView> {
    app.play_pairing(id, seats)
}

/// Asks where to save it. Returns the file's name, or nothing if that was cancelled.
#[tauri::command]
#[specta::specta]
pub fn save_paper<R: Runtime>(
    window: Window<R>,
    app: State<App>,
    paper: Paper,
) -> CommandResult<Option<String>> {
    let (title, kind) = match paper {
        Paper::PlayersCsv => (phrase!("dialogs-save-table"), FileKind::Spreadsheets),
        _ => (phrase!("dialogs-save-page"), FileKind::Pages),
    };
    let Document { name, text } = app.player().club.document(paper)?;
    files::save(&window, NewFile { title, kind, name }, || Ok(Some(Cursor::new(text))))
}

#[tauri::command]
#[specta::specta]
pub fn has_pin(app: State<App>) -> CommandResult<bool> {
    app.pin().is_set()
}

#[tauri::command]
#[specta::specta]
pub fn enter_pin(app: State<App>, pin: String) -> CommandResult<()> {
    app.pin().enter(&pin)
}

#[tauri::command]
#[specta::specta]
pub fn change_pin(app: State<App>, pin: Option<String>) -> CommandResult<()> {
    app.pin().change(pin.as_deref())
}

#[tauri::command]
#[specta::specta]
pub fn clear_forgotten_pin(app: State<App>, word: String) -> CommandResult<()> {
    app.pin().clear_forgotten(&word)
}
