//! The players on this device, and the open one's page.

use checkers_app::progress::ProgressView;
use checkers_app::roster::{Picture, PlayerId, PlayersView};
use checkers_app::{App, CommandResult};
use tauri::State;

#[tauri::command]
#[specta::specta]
pub fn players(app: State<App>) -> PlayersView {
    app.players()
}

#[tauri::command]
#[specta::specta]
pub fn progress(app: State<App>) -> ProgressView {
    app.player().progress.view()
}

#[tauri::command]
#[specta::specta]
pub fn steps_left_today(app: State<App>) -> usize {
    app.player().progress.steps_left_today()
}

#[tauri::command]
#[specta::specta]
pub fn add_player(app: State<App>, name: String, picture: Picture) -> CommandResult<PlayerId> {
    app.add_player(&name, picture)
}

#[tauri::command]
#[specta::specta]
pub fn edit_player(
    app: State<App>,
    id: PlayerId,
    name: String,
    picture: Picture,
) -> CommandResult<()> {
    app.edit_player(id, &name, picture)
}

#[tauri::command]
#[specta::specta]
pub fn switch_player(app: State<App>, id: PlayerId) -> CommandResult<()> {
    app.switch_player(id)
}

#[tauri::command]
#[specta::specta]
pub fn remove_player(app: State<App>, id: PlayerId) -> CommandResult<()> {
    app.remove_player(id)
}

#[tauri::command]
#[specta::specta]
pub fn bring_back_player(app: State<App>, id: PlayerId) -> CommandResult<()> {
    app.bring_back_player(id)
}

#[tauri::command]
#[specta::specta]
pub fn erase_player(app: State<App>, id: PlayerId) -> CommandResult<()> {
    app.erase_player(id)
}
