//! Files that are waiting to be brought in. The page only hears that there are some, and never names
//! a path, so it needs no access to files.

use std::collections::VecDeque;
use std::io::Read;

use checkers_app::{backups, friends};
use parking_lot::Mutex;
use percent_encoding::percent_decode_str;
use serde::Serialize;
use specta::Type;
use tauri::{DragDropEvent, Manager, Runtime, Window, WindowEvent};

use super::files::{self, Location};
use super::page::{Page, ShellEvent};

#[derive(Default)]
pub struct Inbox {
    /// A phone is asked about each of these, and its main thread must not wait for that to add one.
    unsorted: Mutex<VecDeque<Location>>,
    sorted: Mutex<VecDeque<(Content, Location)>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Content {
    Games,
    Backup,
}

impl Inbox {
    pub fn add(&self, files: Vec<Location>) {
        self.unsorted.lock().extend(files);
    }

    /// A friend's message does not wait here: the page is given it at once.
    pub fn contents<R: Runtime>(&self, window: &Window<R>) -> Vec<Content> {
        let mut sorted = self.sorted.lock();
        let unsorted = std::mem::take(&mut *self.unsorted.lock());
        for file in unsorted {
            let name = files::name(window, &file).to_lowercase();
            if name.contains(backups::ENDING) {
                sorted.push_back((Content::Backup, file));
            } else if let Some(text) = message_in(window, &name, &file) {
                window.state::<Page>().tell(ShellEvent::Message { text });
            } else {
                sorted.push_back((Content::Games, file));
            }
        }
        sorted.iter().map(|&(content, _)| content).collect()
    }

    /// The first file with that content.
    pub fn take<R: Runtime>(&self, window: &Window<R>, wanted: Content) -> Option<Location> {
        self.contents(window);
        let mut sorted = self.sorted.lock();
        let place = sorted.iter().position(|&(content, _)| content == wanted)?;
        sorted.remove(place).map(|(_, file)| file)
    }
}

/// A message may have been saved under any name but that of a file of games.
fn message_in<R: Runtime>(window: &Window<R>, name: &str, file: &Location) -> Option<String> {
    if name.ends_with(".pdn") {
        return None;
    }
    let (opened, mut bytes) = (files::open(window, file.clone()).ok()?, Vec::new());
    opened.take(friends::LONGEST_TEXT as u64 + 1).read_to_end(&mut bytes).ok()?;
    let text = String::from_utf8_lossy(&bytes).into_owned();
    (name.contains(friends::ENDING) || friends::has_link(&text)).then_some(text)
}

/// Has the page bring in these files, as soon as it can.
pub fn offer_files<R: Runtime>(
    app: &impl Manager<R>,
    files: impl IntoIterator<Item: Into<Location>>,
) {
    let files: Vec<Location> = files.into_iter().map(Into::into).collect();
    if !files.is_empty() {
        app.state::<Inbox>().add(files);
        app.state::<Page>().tell(ShellEvent::FilesWaiting);
    }
}

/// A link of ours, or on Android any text that was shared, which comes in the form of an address.
pub fn offer_address<R: Runtime>(app: &impl Manager<R>, address: &str) {
    let text = percent_decode_str(address).decode_utf8_lossy().into_owned();
    app.state::<Page>().tell(ShellEvent::Message { text });
}

pub fn accept_drops<R: Runtime>(window: &Window<R>, event: &WindowEvent) {
    let WindowEvent::DragDrop(event) = event else { return };
    let hover = |files| window.state::<Page>().tell(ShellEvent::Hovering { files });
    match event {
        DragDropEvent::Enter { paths, .. } => hover(!paths.is_empty()),
        DragDropEvent::Leave => hover(false),
        DragDropEvent::Drop { paths, .. } => {
            hover(false);
            offer_files(window, paths.iter().cloned());
        }
        _ => {}
    }
}

#[cfg(all(test, desktop))]
mod tests {
    use tauri::test::{mock_builder, mock_context, noop_assets};
    use tauri::{PhysicalPosition, WebviewWindowBuilder};

    use super::*;

    #[test]
    fn dropped_files_wait_to_be_imported_and_hovering_ones_do_not() {
        let builder = mock_builder().manage(Inbox::default()).manage(Page::default());
        let app = builder.build(mock_context(noop_assets())).unwrap();
        let view = WebviewWindowBuilder::new(&app, "main", Default::default()).build().unwrap();
        let drag = |event| accept_drops(&view.as_ref().window(), &WindowEvent::DragDrop(event));
        let (paths, position) = (vec![Location::from("a.pdn")], PhysicalPosition::default());
        drag(DragDropEvent::Enter { paths: paths.clone(), position });
        assert!(app.state::<Inbox>().unsorted.lock().is_empty());
        drag(DragDropEvent::Drop { paths: paths.clone(), position });
        assert_eq!(*app.state::<Inbox>().unsorted.lock(), paths);
    }

    #[test]
    fn a_message_goes_to_the_page_under_any_name_or_as_an_address() {
        let builder = mock_builder().manage(Inbox::default()).manage(Page::default());
        let app = builder.build(mock_context(noop_assets())).unwrap();
        let view = WebviewWindowBuilder::new(&app, "main", Default::default()).build().unwrap();
        let (sender, heard) = std::sync::mpsc::channel();
        app.state::<Page>().listen(tauri::ipc::Channel::new(move |event| {
            sender.send(event.deserialize::<serde_json::Value>().unwrap()).unwrap();
            Ok(())
        }));
        let folder = tempfile::tempdir().unwrap();
        let link = "Your move. checkersmaster://move/1/abc";
        let files =
            [("a.txt", link), ("b.checkers-move", "cut"), ("c.txt", "11-15"), ("d.pdn", link)];
        for (name, text) in files {
            std::fs::write(folder.path().join(name), text).unwrap();
            offer_files(&app, [folder.path().join(name)]);
        }
        assert_eq!(app.state::<Inbox>().contents(&view.as_ref().window()), [Content::Games; 2]);
        offer_address(&app, "data:text/plain,Your%20move.%0Acheckersmaster://move/1/abc");
        let texts = heard.try_iter().filter_map(|event| Some(event["text"].as_str()?.to_owned()));
        let shared = "data:text/plain,Your move.\ncheckersmaster://move/1/abc";
        assert_eq!(texts.collect::<Vec<_>>(), [link, "cut", shared]);
    }
}
