use checkers_app::games::GameRef;
use checkers_app::guessing::{GuessSides, GuessView};
use checkers_app::problems::{ProblemBook, ProblemView};
use checkers_app::{App, CommandResult};
use checkers_rules::Side;
use tauri::State;

use super::jobs::Job;

#[tauri::command]
#[specta::specta]
pub fn problem_books(app: State<App>) -> CommandResult<Vec<ProblemBook>> {
    app.player().problems.books()
}

#[tauri::command]
#[specta::specta]
pub fn open_problem(app: State<App>, game: GameRef, job: Job) -> CommandResult<ProblemView> {
    app.player().problems.open(game, job.0)
}

#[tauri::command]
#[specta::specta]
pub fn guessing_sides(app: State<App>, game: GameRef) -> CommandResult<GuessSides> {
    app.player().guessing.sides(game)
}

#[tauri::command]
#[specta::specta]
pub fn open_guessing(app: State<App>, game: GameRef, side: Side) -> CommandResult<GuessView> {
    app.player().guessing.open(game, side)
}

#[tauri::command]
#[specta::specta]
pub fn restart_guessing(app: State<App>, game: GameRef, side: Side) -> CommandResult<GuessView> {
    app.player().guessing.restart(game, side)
}

#[tauri::command]
#[specta::specta]
pub fn guess_move(
    app: State<App>,
    game: GameRef,
    side: Side,
    made: usize,
    notation: String,
) -> CommandResult<GuessView> {
    app.player().guessing.guess(game, side, made, &notation)
}
