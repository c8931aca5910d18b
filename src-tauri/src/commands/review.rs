use checkers_app::review::{Report, RetryView, ReviewView};
use checkers_app::{App, CommandResult, ReviewOf};
use tauri::State;
use tauri::ipc::Channel;

use super::through;

#[tauri::command]
#[specta::specta]
pub fn start_review(app: State<App>, of: ReviewOf, reports: Channel<Report>) -> ReviewView {
    app.start_review(of, through(reports))
}

#[tauri::command]
#[specta::specta]
pub fn stop_review(app: State<App>) {
    app.player().review.stop();
}

#[tauri::command]
#[specta::specta]
pub fn try_again(app: State<App>, ply: usize, notation: String) -> CommandResult<RetryView> {
    app.player().review.try_again(ply, &notation)
}

#[tauri::command]
#[specta::specta]
pub fn keep_review(app: State<App>, of: ReviewOf) -> CommandResult<()> {
    app.keep_review(of)
}
