//! Files that arrive from outside the page. It only hears that some are waiting, and never names
//! a path, so it needs no access to files.

use std::collections::VecDeque;

use parking_lot::Mutex;
use serde::Serialize;
use tauri::ipc::Channel;
use tauri::{DragDropEvent, Manager, Runtime, State, Window, WindowEvent};
use ts_rs::TS;

use crate::games::Games;
use crate::games::files::Location;

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum FileEvent {
    /// Files are being dragged over the window.
    Hovering,
    Left,
    /// Files are waiting to be imported.
    Waiting,
}

#[derive(Default)]
pub struct Inbox {
    pub waiting: Mutex<VecDeque<Location>>,
    page: Mutex<Option<Channel<FileEvent>>>,
}

impl Inbox {
    fn tell(&self, event: FileEvent) {
        if let Some(page) = &*self.page.lock() {
            // A page that has gone hears of waiting files when it next watches.
            let _ = page.send(event);
        }
    }

    fn tell_if_waiting(&self) {
        if !self.waiting.lock().is_empty() {
            self.tell(FileEvent::Waiting);
        }
    }
}

/// Has the page import these files, as soon as it can.
pub fn offer_files<R: Runtime>(
    app: &impl Manager<R>,
    files: impl IntoIterator<Item: Into<Location>>,
) {
    let inbox = &app.state::<Games>().inner().inbox;
    inbox.waiting.lock().extend(files.into_iter().map(Into::into));
    inbox.tell_if_waiting();
}

pub fn on_window_event<R: Runtime>(window: &Window<R>, event: &WindowEvent) {
    let WindowEvent::DragDrop(event) = event else { return };
    let inbox = &window.state::<Games>().inner().inbox;
    match event {
        DragDropEvent::Enter { paths, .. } if !paths.is_empty() => inbox.tell(FileEvent::Hovering),
        DragDropEvent::Leave => inbox.tell(FileEvent::Left),
        DragDropEvent::Drop { paths, .. } => {
            inbox.tell(FileEvent::Left);
            offer_files(window, paths.iter().cloned());
        }
        _ => {}
    }
}

#[tauri::command(async)]
pub fn watch_files(games: State<Games>, events: Channel<FileEvent>) {
    *games.inbox.page.lock() = Some(events);
    games.inbox.tell_if_waiting();
}
