//! The calls that belong to no screen.

use tauri::ipc::Channel;
use tauri::{AppHandle, Runtime, State};

use crate::platform::page::{MenuCommand, Page, PageEvent};
use crate::platform::window;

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

#[tauri::command]
#[specta::specta]
pub fn log_error(text: String) {
    log::error!("version {}, in the page: {text}", env!("CARGO_PKG_VERSION"));
}
