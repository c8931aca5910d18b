use checkers_app::games::GameRef;
use checkers_app::review::{GamesToReview, Report, RetryView, ReviewView, TogetherReport};
use checkers_app::{App, CommandResult, ReviewOf};
use tauri::State;
use tauri::ipc::Channel;

use super::jobs::Job;
use super::through;

#[tauri::command]
#[specta::specta]
pub fn start_review(
    app: State<App>,
    of: ReviewOf,
    job: Job,
    reports: Channel<Report>,
) -> CommandResult<ReviewView> {
    app.start_review(of, job.0, through(reports))
}

#[tauri::command]
#[specta::specta]
pub fn review_together(
    app: State<App>,
    chosen: Vec<GameRef>,
    job: Job,
    reports: Channel<TogetherReport>,
) -> CommandResult<GamesToReview> {
    app.player().review.start_together(&chosen, job.0, through(reports))
}

#[tauri::command]
#[specta::specta]
pub fn try_again(
    app: State<App>,
    ply: usize,
    notation: String,
    job: Job,
) -> CommandResult<RetryView> {
    app.player().review.try_again(ply, &notation, job.0)
}

#[tauri::command]
#[specta::specta]
pub fn keep_review(app: State<App>, of: ReviewOf) -> CommandResult<()> {
    app.keep_review(of)
}
