//! What Rust tells the page without being asked.

use std::sync::Arc;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tauri::State;
use tauri::ipc::Channel;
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
    #[cfg_attr(mobile, expect(dead_code, reason = "a phone has no menu"))]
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
