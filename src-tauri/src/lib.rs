//! The shell: the window, and the commands by which its page reaches the application.
//!
//! This crate and its commands are internal, and may change in any release.

mod commands;
mod platform;

use std::path::PathBuf;
use std::sync::Arc;

use checkers_app::{App, Surroundings, SystemClock};
use tauri::{AppHandle, Builder, Context, Manager, RunEvent, Runtime, Wry};

pub use crate::platform::inbox::offer_files;
use crate::platform::inbox::{self, Inbox};
use crate::platform::page::{Page, PageEvent};
use crate::platform::{files, log};

/// Opens the window and runs until it is closed.
pub fn run(context: Context<Wry>) {
    let builder = Builder::default();
    #[cfg(desktop)]
    let builder = platform::desktop::extend(builder);
    match build(builder, context, None) {
        Ok(shell) => {
            // Only now is the player known, and the window is not made until `run`.
            #[cfg(desktop)]
            platform::desktop::word_the_menu(shell.handle(), platform::language::spoken(&shell));
            platform::housekeeping::start(shell.handle().clone());
            shell.run(on_event);
        }
        Err(error) => {
            eprintln!("Checkers Master could not start: {error}");
            std::process::exit(1);
        }
    }
}

fn on_event(shell: &AppHandle, event: RunEvent) {
    #[cfg(target_os = "ios")]
    platform::scene::follow(shell, &event);
    match event {
        RunEvent::Exit => shell.state::<App>().close(),
        #[cfg(any(mobile, target_os = "macos"))]
        RunEvent::Opened { urls } => {
            let is_file = |url: &tauri::Url| ["file", "content"].contains(&url.scheme());
            let (opened, texts): (Vec<_>, Vec<_>) = urls.into_iter().partition(is_file);
            texts.iter().for_each(|text| inbox::offer_address(shell, text.as_str()));
            offer_files(shell, opened.into_iter().filter_map(files::from_url))
        }
        _ => {}
    }
}

/// The app on any runtime, keeping its data in `data_dir` or else in the usual folder.
pub fn build<R: Runtime>(
    builder: Builder<R>,
    context: Context<R>,
    data_dir: Option<PathBuf>,
) -> tauri::Result<tauri::App<R>> {
    let page = Page::default();
    let shell = files::register(builder)
        .manage(page.clone())
        .manage(Inbox::default())
        .manage(commands::Jobs::default())
        .on_window_event(inbox::accept_drops)
        .on_window_event(platform::window::guard_closing)
        .invoke_handler(commands::handler())
        .build(context)?;
    let data_dir = match data_dir.or_else(checkers_store::data_dir_override) {
        Some(dir) => dir,
        None => shell.path().app_data_dir()?,
    };
    log::start(shell.handle(), &data_dir);
    let tell_the_page = move |event| page.send(PageEvent::App(event));
    let surroundings = Surroundings::new(Arc::new(SystemClock), tell_the_page)
        .speaking(platform::language::of_the_system);
    shell.manage(App::open(data_dir.clone(), surroundings));
    #[cfg(target_os = "ios")]
    platform::icloud::leave_out_of_backups(&data_dir);
    Ok(shell)
}
