use checkers_app::study::{self, AnalysisView, Desk, Details, Edit, StudyView};
use checkers_app::views::{Frame, PlacedPiece};
use checkers_app::{App, CommandResult, Subject};
use checkers_rules::Side;
use tauri::State;
use tauri::ipc::Channel;

use super::jobs::Job;
use super::through;

#[tauri::command]
#[specta::specta]
pub fn current_study(app: State<App>) -> StudyView {
    app.player().study.view()
}

#[tauri::command]
#[specta::specta]
pub fn open_study(app: State<App>, subject: Subject) -> CommandResult<StudyView> {
    app.open_study(subject)
}

#[tauri::command]
#[specta::specta]
pub fn edit_study(app: State<App>, at: u32, edit: Edit) -> CommandResult<StudyView> {
    app.player().study.edit(at, edit)
}

#[tauri::command]
#[specta::specta]
pub fn save_study(app: State<App>, details: Details, replace: bool) -> CommandResult<StudyView> {
    app.player().study.save(details, replace)
}

#[tauri::command]
#[specta::specta]
pub fn save_study_for_later(
    app: State<App>,
    details: Details,
    replace: bool,
) -> CommandResult<StudyView> {
    app.player().study.save_for_later(details, replace)
}

#[tauri::command]
#[specta::specta]
pub fn keep_study_place(app: State<App>) {
    app.player().study.keep_place();
}

#[tauri::command]
#[specta::specta]
pub fn study_desk(app: State<App>) -> Desk {
    app.player().study.desk()
}

#[tauri::command]
#[specta::specta]
pub fn keep_study_desk(app: State<App>, desk: Desk) {
    app.player().study.keep_desk(desk);
}

#[tauri::command]
#[specta::specta]
pub fn start_analysis(app: State<App>, job: Job, reports: Channel<AnalysisView>) -> bool {
    app.start_analysis(job.0, through(reports))
}

#[tauri::command]
#[specta::specta]
pub fn read_fen(fen: String) -> CommandResult<Frame> {
    study::read_fen(&fen)
}

#[tauri::command]
#[specta::specta]
pub fn write_fen(pieces: Vec<PlacedPiece>, turn: Side) -> CommandResult<String> {
    study::write_fen(&pieces, turn)
}
