//! What only a desktop has: one instance, a remembered window, a menu, and files and links as arguments.

#[cfg(target_os = "macos")]
mod dock;
mod menu;

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use tauri::{AppHandle, Builder, Manager, Url, Wry};
use tauri_plugin_window_state::StateFlags;

pub use self::menu::word_the_menu;
use super::inbox::{offer_address, offer_files};

pub fn extend(builder: Builder<Wry>) -> Builder<Wry> {
    let folder = checkers_store::data_dir().unwrap_or_default();
    let folder = std::path::absolute(&folder).unwrap_or(folder);
    // On Linux, each data folder has an instance of its own.
    let mut hasher = DefaultHasher::new();
    folder.hash(&mut hasher);
    let one_instance = tauri_plugin_single_instance::Builder::new()
        .dbus_id(format!("{}.f{:x}", checkers_store::IDENTIFIER, hasher.finish()))
        .callback(take_over);
    let remembered_window = tauri_plugin_window_state::Builder::new()
        .with_filename(folder.join("window.json").to_string_lossy())
        .with_state_flags(StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED);
    builder
        // This comes first, so that a second start ends before it touches anything.
        .plugin(one_instance.build())
        .plugin(remembered_window.build())
        .manage(menu::MenuBar::default())
        .enable_macos_default_menu(false)
        .on_menu_event(menu::obey)
        .setup(|app| {
            #[cfg(target_os = "macos")]
            dock::guard_quitting(app.handle());
            open_arguments(app.handle(), std::env::args_os(), Path::new(""));
            Ok(())
        })
}

/// Does what a second start was asked to.
fn take_over(app: &AppHandle, arguments: Vec<String>, working_folder: String) {
    open_arguments(app, arguments.into_iter().map(Into::into), working_folder.as_ref());
    if let Some(window) = app.get_webview_window("main") {
        let _ = window.unminimize().and_then(|()| window.set_focus());
    }
}

fn open_arguments(app: &AppHandle, arguments: impl Iterator<Item = OsString>, folder: &Path) {
    let is_link = |argument: &OsString| {
        let address = argument.to_str().and_then(|text| Url::parse(text).ok());
        address.is_some_and(|address| address.scheme() == checkers_app::friends::SCHEME)
    };
    let (links, others): (Vec<_>, Vec<_>) = arguments.partition(is_link);
    links.iter().for_each(|link| offer_address(app, &link.to_string_lossy()));
    offer_files(app, files_among(others, folder));
}

/// A launcher may name a file by its path or by a `file:` address.
fn files_among(arguments: impl IntoIterator<Item: Into<OsString>>, folder: &Path) -> Vec<PathBuf> {
    let path = |argument: OsString| {
        let address = argument.to_str().filter(|text| text.starts_with("file:"));
        let path = address.and_then(|text| Url::parse(text).ok()?.to_file_path().ok());
        path.unwrap_or_else(|| folder.join(argument))
    };
    let arguments = arguments.into_iter().skip(1).map(Into::<OsString>::into);
    arguments.filter(|argument| !argument.as_encoded_bytes().starts_with(b"-")).map(path).collect()
}

#[test]
#[cfg(unix)]
fn arguments_name_files_in_each_way_that_a_launcher_does() {
    let arguments = ["app", "--flag", "a b.pdn", "/c.pdn", "file:///d%20%C3%A9.pdn"];
    let files = files_among(arguments, Path::new("/home"));
    assert_eq!(files, ["/home/a b.pdn", "/c.pdn", "/d é.pdn"].map(PathBuf::from));
}
