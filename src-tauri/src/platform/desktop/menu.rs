//! The menu bar. The page carries out most of it, and hears the keys where the menu cannot.

use std::collections::HashMap;

use checkers_words::{Language, Phrase, phrase};
use parking_lot::Mutex;
use serde_json::Value;
use tauri::menu::{Menu, MenuEvent, MenuItem, SubmenuBuilder};
use tauri::{AppHandle, Manager, Runtime};

use crate::platform::window::obey_menu;

const KEYS: &str = include_str!("../../../../ui/app/menu-keys.json");
const IS_MAC: bool = cfg!(target_os = "macos");

/// The language that the menu was last built in.
#[derive(Default)]
pub struct MenuBar(Mutex<Option<Language>>);

/// Builds the menu, unless it is in this language already. Any thread may ask.
pub fn word_the_menu<R: Runtime>(shell: &AppHandle<R>, language: Language) {
    // Tests run the commands with no menu.
    let Some(bar) = shell.try_state::<MenuBar>() else { return };
    if bar.0.lock().replace(language) == Some(language) {
        return;
    }
    let app = shell.clone();
    let report = |error: tauri::Error| log::error!("the menu could not be built: {error}");
    let replace = move || {
        let menu = build(&app, language);
        menu.and_then(|menu| app.set_menu(menu)).map_or_else(report, drop);
    };
    shell.run_on_main_thread(replace).unwrap_or_else(report);
}

fn build<R: Runtime>(app: &AppHandle<R>, language: Language) -> tauri::Result<Menu<R>> {
    let mut keys: HashMap<&str, &str> = serde_json::from_str(KEYS)?;
    if IS_MAC {
        // There F11 shows the desktop.
        keys.insert("full-screen", "Cmd+Ctrl+F");
    }
    let say = |text: Phrase| language.say(&text);
    let item = |id: &str, text| MenuItem::with_id(app, id, say(text), true, keys.get(id));
    let submenu = |text| SubmenuBuilder::new(app, say(text));
    let about = item("about", phrase!("menu-about"))?;
    let settings = item("settings", phrase!("menu-settings"))?;

    let mut file = submenu(phrase!("menu-file"))
        .item(&item("new-game", phrase!("menu-new-game"))?)
        .item(&item("import", phrase!("menu-import"))?)
        .separator();
    let mut edit = submenu(phrase!("menu-edit"))
        .item(&item("undo", phrase!("menu-undo"))?)
        .item(&item("redo", phrase!("menu-redo"))?);
    let view = submenu(phrase!("menu-view"))
        .item(&item("play", phrase!("menu-play"))?)
        .item(&item("learn", phrase!("menu-learn"))?)
        .item(&item("puzzles", phrase!("menu-puzzles"))?)
        .item(&item("games", phrase!("menu-games"))?)
        .item(&item("study", phrase!("menu-study"))?)
        .separator()
        .item(&item("flip", phrase!("menu-flip"))?)
        .item(&item("full-screen", phrase!("menu-full-screen"))?);
    let mut help =
        submenu(phrase!("menu-help")).item(&item("how-to-play", phrase!("menu-how-to-play"))?);

    let menu = Menu::new(app)?;
    if IS_MAC {
        let own = submenu("Checkers Master".into())
            .item(&about)
            .separator()
            .item(&settings)
            .separator()
            .services_with_text(say(phrase!("menu-mac-services")))
            .separator()
            .hide_with_text(say(phrase!("menu-mac-hide")))
            .hide_others_with_text(say(phrase!("menu-mac-hide-others")))
            .separator()
            // Ours asks about unsaved work even if `dock` could not guard the system's own Quit.
            .item(&item("quit", phrase!("menu-mac-quit"))?);
        menu.append(&own.build()?)?;
        file = file.close_window_with_text(say(phrase!("menu-mac-close-window")));
        // Without these items, their keys do nothing on a Mac.
        edit = edit
            .separator()
            .cut_with_text(say(phrase!("menu-mac-cut")))
            .copy_with_text(say(phrase!("menu-mac-copy")))
            .paste_with_text(say(phrase!("menu-mac-paste")))
            .select_all_with_text(say(phrase!("menu-mac-select-all")));
    } else {
        file = file.item(&settings).separator().item(&item("quit", phrase!("menu-quit"))?);
        help = help.item(&about);
    }
    menu.append_items(&[&file.build()?, &edit.build()?, &view.build()?])?;
    if IS_MAC {
        let window = submenu(phrase!("menu-mac-window"))
            .minimize_with_text(say(phrase!("menu-mac-minimize")))
            .maximize_with_text(say(phrase!("menu-mac-zoom")));
        menu.append(&window.build()?)?;
    }
    menu.append(&help.build()?)?;
    Ok(menu)
}

pub fn obey(app: &AppHandle, event: MenuEvent) {
    if let Ok(command) = serde_json::from_value(Value::from(event.id().as_ref())) {
        obey_menu(app, command);
    }
}

#[test]
fn every_key_belongs_to_a_command() {
    use crate::platform::page::MenuCommand;
    let keys: HashMap<&str, &str> = serde_json::from_str(KEYS).unwrap();
    for id in keys.into_keys() {
        serde_json::from_value::<MenuCommand>(id.into()).unwrap();
    }
}
