use std::io::Cursor;

use checkers_app::games::{
    CollectionId, DetailsView, ExplorerRow, GameFilter, GameList, GameRef, GameRow, ImportOutcome,
    ImportView, LibraryView, UnsureView,
};
use checkers_app::reading::{self, ReadingView};
use checkers_app::study::Details;
use checkers_app::{App, CommandResult, Progress};
use checkers_words::phrase;
use tauri::ipc::Channel;
use tauri::{Runtime, State, Window};

use super::through;
use crate::platform::files::{self, FileKind, NewFile};
use crate::platform::inbox::{Content, Inbox};

#[tauri::command]
#[specta::specta]
pub fn library(app: State<App>) -> CommandResult<LibraryView> {
    app.player().games.library()
}

#[tauri::command]
#[specta::specta]
pub fn search_games(app: State<App>, filter: GameFilter) -> CommandResult<Vec<GameRef>> {
    app.player().games.search(filter)
}

#[tauri::command]
#[specta::specta]
pub fn game_rows(app: State<App>, wanted: Vec<GameRef>) -> CommandResult<Vec<GameRow>> {
    app.player().games.rows(&wanted)
}

#[tauri::command]
#[specta::specta]
pub fn explore(
    app: State<App>,
    fen: String,
    among: Option<GameFilter>,
) -> CommandResult<Vec<ExplorerRow>> {
    app.player().games.explore(&fen, among)
}

#[tauri::command]
#[specta::specta]
pub fn delete_games(app: State<App>, chosen: Vec<GameRef>) -> CommandResult<()> {
    app.delete_games(&chosen)
}

#[tauri::command]
#[specta::specta]
pub fn undo_delete(app: State<App>) -> CommandResult<()> {
    app.player().games.undo_delete()
}

#[tauri::command]
#[specta::specta]
pub fn restore_games(app: State<App>, chosen: Vec<GameRef>) -> CommandResult<()> {
    app.player().games.restore(&chosen)
}

#[tauri::command]
#[specta::specta]
pub fn erase_games(app: State<App>, chosen: Vec<GameRef>) -> CommandResult<()> {
    app.player().games.erase(&chosen)
}

#[tauri::command]
#[specta::specta]
pub fn star_games(app: State<App>, chosen: Vec<GameRef>, is_starred: bool) -> CommandResult<()> {
    app.player().games.star(&chosen, is_starred)
}

#[tauri::command]
#[specta::specta]
pub fn move_games(app: State<App>, chosen: Vec<GameRef>, to: GameList) -> CommandResult<()> {
    app.player().games.move_games(&chosen, to)
}

#[tauri::command]
#[specta::specta]
pub fn make_collection(app: State<App>, name: String) -> CommandResult<CollectionId> {
    app.player().games.make_collection(&name)
}

#[tauri::command]
#[specta::specta]
pub fn rename_collection(app: State<App>, id: CollectionId, name: String) -> CommandResult<()> {
    app.player().games.rename_collection(id, &name)
}

#[tauri::command]
#[specta::specta]
pub fn delete_collection(app: State<App>, id: CollectionId) -> CommandResult<()> {
    app.player().games.delete_collection(id)
}

#[tauri::command]
#[specta::specta]
pub fn game_details(app: State<App>, game: GameRef) -> CommandResult<DetailsView> {
    app.player().games.details(game)
}

#[tauri::command]
#[specta::specta]
pub fn edit_game_details(app: State<App>, game: GameRef, details: Details) -> CommandResult<()> {
    app.player().games.edit_details(game, details)
}

/// Asks for files, which then wait in the inbox. Returns whether any was chosen.
#[tauri::command]
#[specta::specta]
pub fn choose_files<R: Runtime>(window: Window<R>, inbox: State<Inbox>) -> CommandResult<bool> {
    let chosen = files::choose(&window, phrase!("dialogs-import"), FileKind::GamesAndBackups)
        .map_err(files::no_dialog)?;
    let any = !chosen.is_empty();
    inbox.add(chosen);
    Ok(any)
}

/// Imports the waiting files. Cancelling one drops the rest.
#[tauri::command]
#[specta::specta]
pub fn import_files<R: Runtime>(
    window: Window<R>,
    app: State<App>,
    inbox: State<Inbox>,
    progress: Channel<Progress>,
) -> Vec<ImportView> {
    let waiting = std::iter::from_fn(|| inbox.take(&window, Content::Games));
    let opened = waiting.map(|file| (files::name(&window, &file), files::open(&window, file)));
    let views = app.player().games.import_files(opened, through(progress));
    if views.iter().any(|view| matches!(view.outcome, ImportOutcome::Cancelled)) {
        while inbox.take(&window, Content::Games).is_some() {}
    }
    views
}

#[tauri::command]
#[specta::specta]
pub fn import_text(app: State<App>, text: String, progress: Channel<Progress>) -> ImportView {
    app.player().games.import_text(&text, through(progress))
}

#[tauri::command]
#[specta::specta]
pub fn show_unsure(app: State<App>, index: Option<usize>) -> Option<UnsureView> {
    app.player().games.show_unsure(index)
}

#[tauri::command]
#[specta::specta]
pub fn mend_unsure(app: State<App>, text: String, index: usize) -> CommandResult<ReadingView> {
    app.player().games.mend_unsure(&text, index)
}

#[tauri::command]
#[specta::specta]
pub fn keep_unsure(app: State<App>, progress: Channel<Progress>) -> CommandResult<ImportView> {
    app.player().games.keep_unsure(through(progress))
}

#[tauri::command]
#[specta::specta]
pub fn drop_unsure(app: State<App>) {
    app.player().games.drop_unsure();
}

#[tauri::command]
#[specta::specta]
pub fn preview_text(text: String, index: Option<usize>) -> CommandResult<ReadingView> {
    reading::preview(&text, index)
}

/// Asks where to save the games. Returns the file's name, or nothing if that was cancelled.
#[tauri::command]
#[specta::specta]
pub fn export_file<R: Runtime>(
    window: Window<R>,
    app: State<App>,
    chosen: Vec<GameRef>,
    progress: Channel<Progress>,
) -> CommandResult<Option<String>> {
    let file = NewFile::new(
        &window,
        phrase!("dialogs-export"),
        FileKind::Games,
        phrase!("dialogs-file-games"),
    );
    files::save(&window, file, || Ok(export_text(app, chosen, progress)?.map(Cursor::new)))
}

#[tauri::command]
#[specta::specta]
pub fn export_text(
    app: State<App>,
    chosen: Vec<GameRef>,
    progress: Channel<Progress>,
) -> CommandResult<Option<String>> {
    app.player().games.export(&chosen, through(progress))
}

#[tauri::command]
#[specta::specta]
pub fn cancel_transfer(app: State<App>) {
    app.player().games.cancel_transfer();
}
