use std::time::Duration;

use checkers_app::ballots::BallotView;
use checkers_app::games::GameRef;
use checkers_app::play::{
    GameSetup, GameView, Giver, HintView, LadderView, LevelView, MomentView, Results, Start, Tick,
    WarningView,
};
use checkers_app::roster::PlayerId;
use checkers_app::{App, CommandResult};
use tauri::State;

use super::jobs::Job;

#[tauri::command]
#[specta::specta]
pub fn current_game(app: State<App>) -> GameView {
    app.player().play.view()
}

#[tauri::command]
#[specta::specta]
pub fn levels() -> Vec<LevelView> {
    LevelView::all()
}

#[tauri::command]
#[specta::specta]
pub fn ladder(app: State<App>) -> LadderView {
    app.player().play.ladder()
}

#[tauri::command]
#[specta::specta]
pub fn start_at_level(app: State<App>, level: u8) -> CommandResult<GameView> {
    app.player().play.start_at_level(level)
}

#[tauri::command]
#[specta::specta]
pub fn score_against(app: State<App>, opponent: PlayerId) -> Results {
    app.player().play.score_against(opponent)
}

#[tauri::command]
#[specta::specta]
pub fn stronger_of_two(app: State<App>, opponent: PlayerId) -> Giver {
    app.player().play.stronger_of_two(opponent)
}

#[tauri::command]
#[specta::specta]
pub fn ballots(app: State<App>) -> Vec<BallotView> {
    app.player().ballots.list()
}

#[tauri::command]
#[specta::specta]
pub fn new_game(
    app: State<App>,
    setup: GameSetup,
    start: Option<Start>,
) -> CommandResult<GameView> {
    app.player().play.new_game(setup, start)
}

#[tauri::command]
#[specta::specta]
pub fn rematch(app: State<App>) -> CommandResult<GameView> {
    app.player().play.rematch()
}

#[tauri::command]
#[specta::specta]
pub fn resume_game(app: State<App>, game: GameRef) -> CommandResult<GameView> {
    app.resume_game(game)
}

#[tauri::command]
#[specta::specta]
pub fn change_level(app: State<App>, level: u8) -> CommandResult<GameView> {
    app.player().play.change_level(level)
}

#[tauri::command]
#[specta::specta]
pub fn play_move(app: State<App>, revision: u32, notation: String) -> CommandResult<GameView> {
    app.player().play.play_move(revision, &notation)
}

#[tauri::command]
#[specta::specta]
pub fn computer_move(
    app: State<App>,
    revision: u32,
    pause_ms: u16,
    job: Job,
) -> CommandResult<GameView> {
    app.player().play.computer_move(revision, Duration::from_millis(pause_ms.into()), job.0)
}

#[tauri::command]
#[specta::specta]
pub fn tick_clock(app: State<App>, is_in_sight: bool) -> CommandResult<Tick> {
    app.player().play.tick_clock(is_in_sight)
}

#[tauri::command]
#[specta::specta]
pub fn offer_draw(app: State<App>, revision: u32) -> CommandResult<Option<GameView>> {
    app.player().play.offer_draw(revision)
}

#[tauri::command]
#[specta::specta]
pub fn resign(app: State<App>) -> CommandResult<GameView> {
    app.player().play.resign()
}

#[tauri::command]
#[specta::specta]
pub fn undo(app: State<App>) -> CommandResult<GameView> {
    app.player().play.undo()
}

#[tauri::command]
#[specta::specta]
pub fn redo(app: State<App>) -> CommandResult<GameView> {
    app.player().play.redo()
}

#[tauri::command]
#[specta::specta]
pub fn hint(app: State<App>, revision: u32) -> CommandResult<HintView> {
    app.player().play.hint(revision)
}

#[tauri::command]
#[specta::specta]
pub fn check_last_move(app: State<App>, revision: u32) -> CommandResult<Option<WarningView>> {
    app.player().play.check_last_move(revision)
}

#[tauri::command]
#[specta::specta]
pub fn play_on(app: State<App>, revision: u32) -> CommandResult<GameView> {
    app.player().play.play_on(revision)
}

#[tauri::command]
#[specta::specta]
pub fn moment(app: State<App>, revision: u32, job: Job) -> CommandResult<Option<MomentView>> {
    app.player().play.moment(revision, job.0)
}
