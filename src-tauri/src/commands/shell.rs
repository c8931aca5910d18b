//! The calls that belong to no screen.

use serde::Serialize;
use specta::Type;
use tauri::ipc::Channel;
use tauri::{AppHandle, Runtime, State, Window};

use crate::platform::inbox::{Content, Inbox};
use crate::platform::log::ErrorLog;
use crate::platform::page::{MenuCommand, Page, PageEvent};
use crate::platform::window;

#[derive(Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    Android,
    Ios,
    Desktop,
}

/// The page cannot tell for itself, since an iPad's web view calls itself a Mac.
#[tauri::command]
#[specta::specta]
pub fn system() -> System {
    match std::env::consts::OS {
        "android" => System::Android,
        "ios" => System::Ios,
        _ => System::Desktop,
    }
}

#[tauri::command]
#[specta::specta]
pub fn listen(page: State<Page>, events: Channel<PageEvent>) {
    page.listen(events);
}

/// On Windows the menu hears no key while the page has the focus, so the page passes them on.
#[tauri::command]
#[specta::specta]
pub fn obey_menu<R: Runtime>(shell: AppHandle<R>, command: MenuCommand) {
    window::obey_menu(&shell, command);
}

/// The player's answer to `closing-unsaved`.
#[tauri::command]
#[specta::specta]
pub fn close_anyway<R: Runtime>(shell: AppHandle<R>) {
    shell.exit(0);
}

/// What each file in the inbox holds. A friend's message among them is sent as an event.
#[tauri::command]
#[specta::specta]
pub fn waiting_files<R: Runtime>(window: Window<R>, inbox: State<Inbox>) -> Vec<Content> {
    inbox.contents(&window)
}

#[tauri::command]
#[specta::specta]
pub fn log_error(text: String) {
    log::error!("version {}, in the page: {text}", env!("CARGO_PKG_VERSION"));
}

#[tauri::command]
#[specta::specta]
pub fn has_logged_errors(log: State<ErrorLog>) -> bool {
    !log.read().is_empty()
}
