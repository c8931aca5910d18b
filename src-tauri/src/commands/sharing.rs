//! Each `save_` asks where to save, and returns the file's name, or nothing if that was cancelled.
//! Each `share_` opens a phone's share sheet.

use std::io::Cursor;

use checkers_app::games::GameRef;
use checkers_app::{App, CommandResult, OpeningRef, Progress};
use checkers_rules::Side;
use tauri::ipc::Channel;
use tauri::{Runtime, State, Window};

use super::games::export_text;
use crate::platform::files::{self, FileKind, NewFile};
use crate::platform::log::ErrorLog;

const PICTURES: FileKind = FileKind { name: "Pictures", endings: &["png"] };
pub(super) const PAGES: FileKind = FileKind { name: "Web pages", endings: &["html"] };
const LOGS: FileKind = FileKind { name: "Logs", endings: &["log"] };

#[tauri::command]
#[specta::specta]
pub fn save_picture<R: Runtime>(window: Window<R>, png: Vec<u8>) -> CommandResult<Option<String>> {
    let file = NewFile { title: "Save the picture", kind: PICTURES, name: "position.png".into() };
    files::save(&window, file, || Ok(Some(Cursor::new(png))))
}

#[tauri::command]
#[specta::specta]
pub fn save_printable_page<R: Runtime>(
    window: Window<R>,
    app: State<App>,
    bottom: Side,
) -> CommandResult<Option<String>> {
    let file = NewFile { title: "Save the page", kind: PAGES, name: "game.html".into() };
    files::save(&window, file, || Ok(Some(Cursor::new(app.printable_study(bottom)))))
}

#[tauri::command]
#[specta::specta]
pub fn save_printable_opening<R: Runtime>(
    window: Window<R>,
    app: State<App>,
    opening: OpeningRef,
) -> CommandResult<Option<String>> {
    let file = NewFile { title: "Save the page", kind: PAGES, name: "opening.html".into() };
    files::save(&window, file, || Ok(Some(Cursor::new(app.printable_opening(&opening)?))))
}

#[tauri::command]
#[specta::specta]
pub fn save_error_log<R: Runtime>(
    window: Window<R>,
    log: State<ErrorLog>,
) -> CommandResult<Option<String>> {
    let file = NewFile { title: "Save the error log", kind: LOGS, name: "errors.log".into() };
    files::save(&window, file, || Ok(Some(Cursor::new(log.read()))))
}

#[tauri::command]
#[specta::specta]
pub fn share_picture<R: Runtime>(window: Window<R>, png: Vec<u8>) -> CommandResult<()> {
    files::share_file(&window, "position.png", Cursor::new(png))
}

#[tauri::command]
#[specta::specta]
pub fn share_games<R: Runtime>(
    window: Window<R>,
    app: State<App>,
    chosen: Vec<GameRef>,
    progress: Channel<Progress>,
) -> CommandResult<()> {
    let Some(pdn) = export_text(app, chosen, progress)? else { return Ok(()) };
    files::share_file(&window, "games.pdn", Cursor::new(pdn))
}

#[tauri::command]
#[specta::specta]
pub fn share_text<R: Runtime>(window: Window<R>, text: String) -> CommandResult<()> {
    files::share_text(&window, text)
}

#[tauri::command]
#[specta::specta]
pub fn share_error_log<R: Runtime>(window: Window<R>, log: State<ErrorLog>) -> CommandResult<()> {
    files::share_file(&window, "errors.log", Cursor::new(log.read()))
}
