//! What Rust tells the page without being asked.

use std::sync::Arc;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tauri::ipc::Channel;
use tauri::{AppHandle, Manager, Runtime, State};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PageEvent {
    /// Something that the player should know.
    Notice {
        text: String,
    },
    /// A write has failed, and is waiting for `save_again`.
    Unsaved {
        cause: String,
    },
    /// Files are being dragged over the window, or no longer are.
    Hovering {
        files: bool,
    },
    FilesWaiting,
    Menu {
        command: MenuCommand,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum MenuCommand {
    NewGame,
    Import,
    Undo,
    Redo,
    Flip,
    Play,
    Learn,
    Puzzles,
    Games,
    Study,
    Settings,
    HowToPlay,
    About,
    FullScreen,
    Quit,
}

#[derive(Clone, Default)]
pub struct Page(Arc<Mutex<Listener>>);

#[derive(Default)]
struct Listener {
    channel: Option<Channel<PageEvent>>,
    /// What happened before the page had loaded.
    unheard: Vec<PageEvent>,
}

impl Page {
    pub fn send(&self, event: PageEvent) {
        let mut listener = self.0.lock();
        match listener.channel.clone() {
            Some(channel) => {
                // Sending may wait for the main thread, which sends too.
                drop(listener);
                let _ = channel.send(event);
            }
            None => listener.unheard.push(event),
        }
    }

    pub fn tell(&self, text: String) {
        self.send(PageEvent::Notice { text });
    }
}

#[tauri::command]
pub fn listen(page: State<Page>, events: Channel<PageEvent>) {
    let heard = Listener { channel: Some(events), unheard: Vec::new() };
    let before = std::mem::replace(&mut *page.0.lock(), heard);
    before.unheard.into_iter().for_each(|event| page.send(event));
}

/// Does what concerns the window, and hands the rest to the page. The page calls this too, since
/// on Windows the menu hears no key while the page has the focus.
#[tauri::command]
pub fn obey_menu<R: Runtime>(app: AppHandle<R>, command: MenuCommand) {
    match command {
        #[cfg(desktop)]
        MenuCommand::Quit => app.exit(0),
        #[cfg(desktop)]
        MenuCommand::FullScreen => {
            if let Some(window) = app.get_webview_window("main") {
                let _ = window.is_fullscreen().and_then(|is_full| window.set_fullscreen(!is_full));
            }
        }
        #[cfg(mobile)]
        MenuCommand::Quit | MenuCommand::FullScreen => {}
        _ => app.state::<Page>().send(PageEvent::Menu { command }),
    }
}
