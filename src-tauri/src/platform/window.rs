//! What the page cannot do to its own window.

use checkers_app::App;
use checkers_app::settings::Theme;
use parking_lot::Mutex;
use tauri::{AppHandle, Manager, Runtime, Window, WindowEvent};

use super::page::{MenuCommand, Page, ShellEvent};

/// Applies to what the system draws around the page: the title bar, the menu and the file dialogs.
pub fn set_theme<R: Runtime>(window: &Window<R>, theme: Theme) {
    static APPLIED: Mutex<Option<tauri::Theme>> = Mutex::new(None);
    let theme = match theme {
        Theme::System => None,
        Theme::Light => Some(tauri::Theme::Light),
        Theme::Dark => Some(tauri::Theme::Dark),
    };
    // Setting it at all overrides a GTK desktop's own choice, and restyles the whole window.
    if std::mem::replace(&mut *APPLIED.lock(), theme) != theme {
        let _ = window.set_theme(theme);
    }
}

/// Does what concerns the window, and hands the rest to the page.
pub fn obey_menu<R: Runtime>(shell: &AppHandle<R>, command: MenuCommand) {
    match command {
        #[cfg(desktop)]
        MenuCommand::Quit => {
            if may_close(shell) {
                shell.exit(0);
            }
        }
        #[cfg(desktop)]
        MenuCommand::FullScreen => {
            if let Some(window) = shell.get_webview_window("main") {
                let _ = window.is_fullscreen().and_then(|is_full| window.set_fullscreen(!is_full));
            }
        }
        #[cfg(mobile)]
        MenuCommand::Quit | MenuCommand::FullScreen => {}
        _ => shell.state::<Page>().tell(ShellEvent::Menu { command }),
    }
}

pub fn guard_closing<R: Runtime>(window: &Window<R>, event: &WindowEvent) {
    if let WindowEvent::CloseRequested { api, .. } = event
        && !may_close(window.app_handle())
    {
        api.prevent_close();
    }
}

/// If work would be lost, the page is to ask the player first.
pub fn may_close<R: Runtime>(shell: &AppHandle<R>) -> bool {
    let would_lose_work = shell.state::<App>().has_unsaved_work();
    if would_lose_work {
        shell.state::<Page>().tell(ShellEvent::ClosingUnsaved);
    }
    !would_lose_work
}
