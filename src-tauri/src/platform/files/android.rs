//! The calls to `FilesPlugin.kt`.

use std::io;
use std::path::Path;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tauri::plugin::{Builder, PluginHandle, TauriPlugin};
use tauri::{Manager, Runtime, Url, Window};

use super::dialog::Shared;
use super::in_place::Document;

struct Kotlin<R: Runtime>(PluginHandle<R>);

pub fn plugin<R: Runtime>() -> TauriPlugin<R> {
    let builder = Builder::new("files").setup(|shell, api| {
        let plugin = api.register_android_plugin("org.checkersmaster.checkers", "FilesPlugin")?;
        shell.manage(Kotlin(plugin));
        Ok(())
    });
    builder.build()
}

fn call<R: Runtime, T: DeserializeOwned>(
    window: &Window<R>,
    command: &str,
    arguments: Value,
) -> io::Result<T> {
    window.state::<Kotlin<R>>().0.run_mobile_plugin(command, arguments).map_err(io::Error::other)
}

pub fn show_share_sheet<R: Runtime>(window: &Window<R>, shared: Shared) -> io::Result<()> {
    call(window, "share", json!({ "text": shared.text, "path": shared.file }))
}

pub fn clipboard_text<R: Runtime>(window: &Window<R>) -> Option<String> {
    let answer: Value = call(window, "clipboardText", json!({})).ok()?;
    answer["text"].as_str().map(str::to_owned)
}

/// A document from the save dialog. The fs plugin would write to its bare descriptor, whose closing
/// Google Drive and others never hear of, so that the document stays empty.
pub struct Chosen<'a, R: Runtime> {
    pub window: &'a Window<R>,
    pub address: String,
}

impl<R: Runtime> Document for Chosen<'_, R> {
    fn write_from(&self, file: &Path) -> io::Result<()> {
        call(self.window, "copy", json!({ "from": address_of(file)?, "to": self.address }))
    }

    fn read_into(&self, file: &Path) -> io::Result<()> {
        call(self.window, "copy", json!({ "from": self.address, "to": address_of(file)? }))
    }

    fn wait(&self) {
        std::thread::sleep(Duration::from_secs(1));
    }
}

fn address_of(file: &Path) -> io::Result<String> {
    Url::from_file_path(file).map(String::from).map_err(|()| io::ErrorKind::InvalidInput.into())
}
