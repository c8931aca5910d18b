//! What Rust tells the page without being asked.

use std::sync::Arc;

use checkers_app::Event;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use specta::Type;
use tauri::ipc::Channel;

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(untagged)]
pub enum PageEvent {
    App(Event),
    Shell(ShellEvent),
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ShellEvent {
    /// Files are being dragged over the window, or no longer are.
    Hovering {
        files: bool,
    },
    FilesWaiting,
    /// A link, a shared text or a file that may hold a friend's move.
    Message {
        text: String,
    },
    /// The window was to close, and stays open because work would be lost.
    ClosingUnsaved,
    Menu {
        command: MenuCommand,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, Type)]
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

    pub fn tell(&self, event: ShellEvent) {
        self.send(PageEvent::Shell(event));
    }

    /// Events then wait for the next page.
    #[cfg(any(target_os = "ios", test))]
    pub fn stop_listening(&self) {
        self.0.lock().channel = None;
    }

    pub fn listen(&self, channel: Channel<PageEvent>) {
        let heard = Listener { channel: Some(channel), unheard: Vec::new() };
        let before = std::mem::replace(&mut *self.0.lock(), heard);
        before.unheard.into_iter().for_each(|event| self.send(event));
    }
}
