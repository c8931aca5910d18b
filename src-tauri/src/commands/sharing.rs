//! Each `save_` asks where to save, and returns the file's name, or nothing if that was cancelled.
//! Each `share_` opens a phone's share sheet.

use std::io::Cursor;

use checkers_app::games::GameRef;
use checkers_app::{App, CommandResult, OpeningRef, Progress};
use checkers_rules::Side;
use checkers_words::phrase;
use tauri::ipc::Channel;
use tauri::{Runtime, State, Window};

use super::games::export_text;
use crate::platform::files::{self, FileKind, NewFile};
use crate::platform::log::ErrorLog;

#[tauri::command]
#[specta::specta]
pub fn save_picture<R: Runtime>(window: Window<R>, png: Vec<u8>) -> CommandResult<Option<String>> {
    let file = NewFile::new(
        &window,
        phrase!("dialogs-save-picture"),
        FileKind::Pictures,
        phrase!("dialogs-file-position"),
    );
    files::save(&window, file, || Ok(Some(Cursor::new(png))))
}

#[tauri::command]
#[specta::specta]
pub fn save_printable_page<R: Runtime>(
    window: Window<R>,
    app: State<App>,
    bottom: Side,
) -> CommandResult<Option<String>> {
    let file = NewFile::new(
        &window,
        phrase!("dialogs-save-page"),
        FileKind::Pages,
        phrase!("dialogs-file-game"),
    );
    files::save(&window, file, || Ok(Some(Cursor::new(app.printable_study(bottom)))))
}

#[tauri::command]
#[specta::specta]
pub fn save_printable_opening<R: Runtime>(
    window: Window<R>,
    app: State<App>,
    opening: OpeningRef,
) -> CommandResult<Option<String>> {
    let file = NewFile::new(
        &window,
        phrase!("dialogs-save-page"),
        FileKind::Pages,
        phrase!("dialogs-file-opening"),
    );
    files::save(&window, file, || Ok(Some(Cursor::new(app.printable_opening(&opening)?))))
}

#[tauri::command]
#[specta::specta]
pub fn save_error_log<R: Runtime>(
    window: Window<R>,
    log: State<ErrorLog>,
) -> CommandResult<Option<String>> {
    let file = NewFile {
        title: phrase!("dialogs-save-log"),
        kind: FileKind::Logs,
        name: "errors.log".into(),
    };
    files::save(&window, file, || Ok(Some(Cursor::new(log.read()))))
}

#[tauri::command]
#[specta::specta]
pub fn share_picture<R: Runtime>(window: Window<R>, png: Vec<u8>) -> CommandResult<()> {
    let name = FileKind::Pictures.file_name(&window, phrase!("dialogs-file-position"));
    files::share_file(&window, &name, Cursor::new(png))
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
    let name = FileKind::Games.file_name(&window, phrase!("dialogs-file-games"));
    files::share_file(&window, &name, Cursor::new(pdn))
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
