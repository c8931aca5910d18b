//! The Rust side of the Checkers Master app: the commands that its page calls.
//!
//! This crate and its commands are internal, and may change in any release.

mod backups;
mod ballots;
#[cfg(test)]
mod bindings;
mod board_view;
mod data;
#[cfg(desktop)]
mod desktop;
mod elo;
mod endgames;
mod error;
mod error_log;
mod files;
mod games;
mod jobs;
mod page;
mod play;
mod practice;
mod review;
mod settings;
mod stopper;
mod storage;
mod study;
mod thinker;
mod watch;

use std::path::PathBuf;

use tauri::{App, AppHandle, Builder, Manager, RunEvent, Runtime};

use crate::backups::Backups;
use crate::endgames::Endgames;
use crate::error_log::ErrorLog;
use crate::games::Games;
use crate::games::inbox::Inbox;
pub use crate::games::inbox::offer_files;
use crate::page::Page;
use crate::play::Play;
use crate::practice::Practice;
use crate::review::Review;
use crate::storage::Storage;
use crate::study::Study;
use crate::thinker::Thinker;

/// Opens the window and runs until it is closed.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let builder = Builder::default();
    #[cfg(desktop)]
    let builder = desktop::extend(builder);
    match build(builder, None) {
        Ok(app) => {
            app.state::<ErrorLog>().record_panics();
            app.run(on_event);
        }
        Err(error) => {
            eprintln!("Checkers Master could not start: {error}");
            std::process::exit(1);
        }
    }
}

fn on_event(app: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::ExitRequested { .. } => app.state::<Play>().stop_thinking(),
        #[cfg(any(mobile, target_os = "macos"))]
        RunEvent::Opened { urls } => offer_files(app, urls.into_iter().filter_map(files::from_url)),
        _ => {}
    }
}

/// The app on any runtime, keeping its data in `data_dir` or else in the usual folder.
pub fn build<R: Runtime>(builder: Builder<R>, data_dir: Option<PathBuf>) -> tauri::Result<App<R>> {
    let page = Page::default();
    let app = files::register(builder)
        .manage(page.clone())
        .manage(Inbox::default())
        .manage(Backups::default())
        .on_window_event(games::inbox::accept_drops)
        .invoke_handler(jobs::commands(tauri::generate_handler![
            backups::back_up,
            backups::cancel_backup,
            backups::restore,
            ballots::ballots,
            data::about,
            data::save_again,
            endgames::build_tables,
            endgames::pause_tables,
            endgames::tables_status,
            error_log::log_error,
            games::commands::delete_games,
            games::commands::game_rows,
            games::commands::library,
            games::commands::search_games,
            games::commands::undo_delete,
            games::transfer::cancel_transfer,
            games::transfer::choose_files,
            games::transfer::export_file,
            games::transfer::export_text,
            games::transfer::import_files,
            games::transfer::import_text,
            page::listen,
            page::obey_menu,
            play::coaching::check_last_move,
            play::coaching::hint,
            play::commands::change_level,
            play::commands::computer_move,
            play::commands::current_game,
            play::commands::levels,
            play::commands::new_game,
            play::commands::offer_draw,
            play::commands::play_move,
            play::commands::redo,
            play::commands::rematch,
            play::commands::resign,
            play::commands::resume_game,
            play::commands::stop_thinking,
            play::commands::undo,
            practice::course::course,
            practice::course::lesson,
            practice::mistakes::mistake_overview,
            practice::puzzles::puzzle_overview,
            practice::start_task,
            practice::task_hint,
            practice::task_move,
            review::start_review,
            review::stop_review,
            review::try_again,
            settings::save_settings,
            settings::settings,
            study::commands::current_study,
            study::commands::edit_study,
            study::commands::explore,
            study::commands::open_study,
            study::commands::read_fen,
            study::commands::save_study,
            study::commands::start_analysis,
            study::commands::stop_analysis,
            study::commands::write_fen,
        ]))
        .build(tauri::generate_context!())?;
    let data_dir = match data_dir.or_else(checkers_store::data_dir_override) {
        Some(dir) => dir,
        None => app.path().app_data_dir()?,
    };
    app.manage(ErrorLog::new(&data_dir));
    let (storage, endgames) = (Storage::new(data_dir.clone(), page), Endgames::new(data_dir));
    app.manage(Games::new(storage.clone()));
    app.manage(Play::resume(storage.clone(), endgames.clone()));
    // These screens think only while they are in sight, so one engine's memory serves all three.
    let thinker = Thinker::new(endgames.clone());
    app.manage(Practice::new(storage.clone(), thinker.clone()));
    app.manage(Review::new(storage.clone(), endgames.clone(), thinker.clone()));
    app.manage(Study::new(storage.clone(), thinker));
    app.manage(endgames);
    app.manage(storage);
    Ok(app)
}
