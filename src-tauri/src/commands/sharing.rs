//! Each asks where to save, and returns the file's name, or nothing if that was cancelled.

use std::io::Cursor;

use checkers_app::{App, CommandResult};
use checkers_rules::Side;
use tauri::{Runtime, State, Window};

use crate::platform::files::{self, FileKind, NewFile};

const PICTURES: FileKind = FileKind { name: "Pictures", endings: &["png"] };
const PAGES: FileKind = FileKind { name: "Web pages", endings: &["html"] };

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
