use std::io::Cursor;

use checkers_app::friends::{self, Act, FriendRow, FriendView, GameId, Receipt};
use checkers_app::games::GameRef;
use checkers_app::{App, CommandResult};
use checkers_rules::Side;
use checkers_words::phrase;
use tauri::{Runtime, State, Window};

use crate::platform::files::{self, FileKind, NewFile};

#[tauri::command]
#[specta::specta]
pub fn friend_games(app: State<App>) -> Vec<FriendRow> {
    app.player().friends.list()
}

#[tauri::command]
#[specta::specta]
pub fn friend_game(app: State<App>, game: GameId) -> CommandResult<FriendView> {
    app.player().friends.open(game)
}

#[tauri::command]
#[specta::specta]
pub fn friend_game_of(app: State<App>, game: GameRef) -> CommandResult<Option<GameId>> {
    app.friend_game_of(game)
}

#[tauri::command]
#[specta::specta]
pub fn friend_game_row(app: State<App>, game: GameId) -> CommandResult<GameRef> {
    app.player().friends.row_of(game)
}

#[tauri::command]
#[specta::specta]
pub fn start_friend_game(app: State<App>, friend: String, my_side: Option<Side>) -> FriendView {
    app.player().friends.start(&friend, my_side)
}

#[tauri::command]
#[specta::specta]
pub fn act_in_friend_game(
    app: State<App>,
    game: GameId,
    plies: u32,
    act: Act,
) -> CommandResult<FriendView> {
    app.player().friends.act(game, plies as usize, act)
}

#[tauri::command]
#[specta::specta]
pub fn friend_rematch(app: State<App>, game: GameId) -> CommandResult<FriendView> {
    app.player().friends.rematch(game)
}

#[tauri::command]
#[specta::specta]
pub fn delete_friend_game(app: State<App>, game: GameId) -> CommandResult<()> {
    app.player().friends.delete(game)
}

#[tauri::command]
#[specta::specta]
pub fn has_friend_link(text: String) -> bool {
    friends::has_link(&text)
}

#[tauri::command]
#[specta::specta]
pub fn receive_message(app: State<App>, text: String, is_vouched: bool) -> CommandResult<Receipt> {
    app.receive_message(&text, is_vouched)
}

#[tauri::command]
#[specta::specta]
pub fn share_message<R: Runtime>(
    window: Window<R>,
    text: String,
    png: Vec<u8>,
) -> CommandResult<()> {
    let name = FileKind::Pictures.file_name(&window, phrase!("dialogs-file-board"));
    files::share_file_with_text(&window, &name, Cursor::new(png), Some(text))
}

#[tauri::command]
#[specta::specta]
pub fn save_message<R: Runtime>(window: Window<R>, text: String) -> CommandResult<Option<String>> {
    let file = NewFile::new(
        &window,
        phrase!("dialogs-save-move"),
        FileKind::Moves,
        phrase!("dialogs-file-move"),
    );
    files::save(&window, file, || Ok(Some(Cursor::new(text))))
}

/// A web view would ask the player again, or refuse.
#[tauri::command]
#[specta::specta]
pub fn clipboard_text<R: Runtime>(window: Window<R>) -> Option<String> {
    files::clipboard_text(&window)
}
