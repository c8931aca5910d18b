//! Listing and deleting games. A search returns only the games' names, and the page asks for the
//! rows that are in sight, so a list costs little however long it is.

use checkers_store::library;
use checkers_store::{GameId, StoreError};
use tauri::State;

use crate::error::{CommandError, CommandResult};
use crate::games::filter::GameFilter;
use crate::games::view::{GameRow, LibraryView};
use crate::games::{Deleted, GameRef, Games};
use crate::play::Play;

#[tauri::command]
pub fn library(games: State<Games>) -> CommandResult<LibraryView> {
    Ok(games.with(|library| LibraryView::new(library))?)
}

#[tauri::command]
pub fn search_games(games: State<Games>, filter: GameFilter) -> CommandResult<Vec<GameRef>> {
    let filter = filter.read()?;
    Ok(games.with(|library| library.search(&filter))?.into_iter().map(GameRef::from).collect())
}

/// Leaves out any game that has been deleted meanwhile.
#[tauri::command]
pub fn game_rows(games: State<Games>, wanted: Vec<GameRef>) -> CommandResult<Vec<GameRow>> {
    Ok(games.with(|library| {
        let row = |game: GameRef| {
            let tree = library.tree(game.into())?;
            Ok(GameRow::new(game, &tree, library.played(game.into())))
        };
        let rows = wanted.into_iter().map(row);
        rows.filter(|row| !matches!(row, Err(StoreError::NoSuchGame))).collect()
    })?)
}

/// Deleting the game on the board leaves a new one there.
#[tauri::command]
pub fn delete_games(
    games: State<Games>,
    play: State<Play>,
    chosen: Vec<GameRef>,
) -> CommandResult<()> {
    let (played, others): (Vec<_>, Vec<_>) =
        chosen.into_iter().map(library::GameRef::from).partition(|game| game.played_id().is_some());
    let played: Vec<GameId> = played.into_iter().filter_map(library::GameRef::played_id).collect();

    // The library goes first, being the one that an import can make refuse.
    let from_library = (!others.is_empty()).then(|| games.with(|library| library.delete(&others)));
    let from_library = from_library.transpose()?;
    play.clear_board_of(&played);
    match games.storage.with(|store| store.delete_played_games(&played)) {
        Ok(played) => *games.deleted.lock() = Some(Deleted { from_library, played }),
        Err(error) => {
            restore(&games, &Deleted { from_library, played: Vec::new() })?;
            return Err(error.into());
        }
    }
    Ok(())
}

#[tauri::command]
pub fn undo_delete(games: State<Games>) -> CommandResult<()> {
    let mut deleted = games.deleted.lock();
    restore(&games, deleted.as_ref().ok_or(CommandError::refused("there is nothing to undo"))?)?;
    *deleted = None;
    Ok(())
}

fn restore(games: &Games, deleted: &Deleted) -> Result<(), StoreError> {
    if let Some(deletion) = deleted.from_library {
        games.with(|library| library.restore(deletion))?;
    }
    games.storage.with(|store| store.restore_played_games(&deleted.played))
}
