//! The Play screen's commands. Each one that changes the game returns the whole new view.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use checkers_engine::Level;
use checkers_rules::MoveError;
use checkers_store::StoreError;
use tauri::State;

use crate::error::{CommandError, CommandResult};
use crate::games::{GameRef, Games};
use crate::play::Play;
use crate::play::live_game::LiveGame;
use crate::play::setup::{self, GameSetup, Start};
use crate::play::view::{GameView, LevelView};

#[tauri::command]
pub fn current_game(play: State<Play>) -> GameView {
    play.session.lock().view()
}

#[tauri::command]
pub fn levels() -> Vec<LevelView> {
    Level::all().map(LevelView::from).collect()
}

#[tauri::command]
pub fn new_game(
    play: State<Play>,
    setup: GameSetup,
    start: Option<Start>,
) -> CommandResult<GameView> {
    setup::level(setup.level)?;
    let record = start.map_or(Ok(setup.usual_game()), |start| setup.special_game(start))?;
    play.session.lock().setup = setup;
    play.change(None, |game| {
        game.replace(record);
        Ok(())
    })
}

#[tauri::command]
pub fn rematch(play: State<Play>) -> CommandResult<GameView> {
    play.change(None, |game| {
        game.rematch();
        Ok(())
    })
}

/// Puts an earlier game back on the board, and keeps the one that was there.
#[tauri::command]
pub fn resume_game(
    play: State<Play>,
    games: State<Games>,
    game: GameRef,
) -> CommandResult<GameView> {
    let record =
        games.with(|library| library.played(game.into()).cloned().ok_or(StoreError::NoSuchGame))?;
    play.change(None, |game| {
        if game.record.id != record.id {
            game.replace(record);
        }
        Ok(())
    })
}

#[tauri::command]
pub fn change_level(play: State<Play>, level: u8) -> CommandResult<GameView> {
    let level = setup::level(level)?;
    play.session.lock().setup.level = level.number();
    play.change(None, |game| game.change_level(level))
}

#[tauri::command]
pub fn play_move(play: State<Play>, revision: u32, notation: String) -> CommandResult<GameView> {
    play.change(Some(revision), |game| {
        game.require_player_turn()?;
        game.play(game.position().parse_move(&notation)?)
    })
}

/// Searches, and plays the move found no sooner than `pause_ms` from now. The pause is taken
/// here so that the game never holds a reply that the player has not been shown.
#[tauri::command]
pub fn computer_move(play: State<Play>, revision: u32, pause_ms: u16) -> CommandResult<GameView> {
    let earliest = Instant::now() + Duration::from_millis(pause_ms.into());
    let (job, game, level) = play.begin_job(revision, |game| match game.computer_to_move() {
        Some(computer) => setup::level(computer.level),
        None => Err(CommandError::refused("it is not the computer's turn")),
    })?;
    let reply = job.run(move |engine, stop| {
        let reply = engine.choose_move(&game, level, &mut rand::rng(), stop);
        wait_until(earliest, stop);
        reply
    })?;
    let reply = reply.ok_or(MoveError::GameOver)?;
    play.change(Some(revision), |game| game.play(reply))
}

/// For an app that is out of sight. The page asks for the move again when it is back.
#[tauri::command]
pub fn stop_thinking(play: State<Play>) {
    play.stop_thinking();
}

/// The drawn game, or nothing if the computer declines. Two people agree before they call this.
#[tauri::command]
pub fn offer_draw(play: State<Play>, revision: u32) -> CommandResult<Option<GameView>> {
    let (job, game, computer) = play.begin_job(revision, |game| {
        game.require_player_turn()?;
        Ok(game.record.computer)
    })?;
    let accepted = job.run(move |engine, stop| {
        computer.is_none_or(|computer| engine.accepts_draw(&game, computer.side, stop))
    });
    accepted?.then(|| play.change(Some(revision), LiveGame::agree_draw)).transpose()
}

#[tauri::command]
pub fn resign(play: State<Play>) -> CommandResult<GameView> {
    play.change(None, LiveGame::resign)
}

#[tauri::command]
pub fn undo(play: State<Play>) -> CommandResult<GameView> {
    play.change(None, LiveGame::undo)
}

#[tauri::command]
pub fn redo(play: State<Play>) -> CommandResult<GameView> {
    play.change(None, LiveGame::redo)
}

fn wait_until(moment: Instant, stop: &AtomicBool) {
    while Instant::now() < moment && !stop.load(Ordering::Relaxed) {
        std::thread::sleep(Duration::from_millis(5));
    }
}
