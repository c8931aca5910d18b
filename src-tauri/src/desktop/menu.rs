//! The menu bar. The page carries out most of it, and has the same keys in `shell/menu.ts`.

use serde_json::Value;
use tauri::menu::{Menu, MenuEvent, MenuItem, SubmenuBuilder};
use tauri::{AppHandle, Manager, Wry};

use crate::page::{Page, PageEvent};

const IS_MAC: bool = cfg!(target_os = "macos");

pub fn build(app: &AppHandle) -> tauri::Result<Menu<Wry>> {
    let item = |id: &str, text: &str, keys: &str| {
        MenuItem::with_id(app, id, text, true, Some(keys).filter(|keys| !keys.is_empty()))
    };
    let submenu = |text: &str| SubmenuBuilder::new(app, text);
    let about = item("about", "&About Checkers Master", "")?;
    let settings = item("settings", "&Settings", "CmdOrCtrl+,")?;

    let mut file = submenu("&File")
        .item(&item("new-game", "&New Game…", "CmdOrCtrl+N")?)
        .item(&item("import", "&Import Games…", "CmdOrCtrl+O")?)
        .separator();
    let mut edit = submenu("&Edit").item(&item("undo", "&Undo", "CmdOrCtrl+Z")?).item(&item(
        "redo",
        "&Redo",
        "CmdOrCtrl+Shift+Z",
    )?);
    let view = submenu("&View")
        .item(&item("play", "&Play", "CmdOrCtrl+1")?)
        .item(&item("learn", "&Learn", "CmdOrCtrl+2")?)
        .item(&item("puzzles", "Pu&zzles", "CmdOrCtrl+3")?)
        .item(&item("games", "&Games", "CmdOrCtrl+4")?)
        .item(&item("study", "&Study", "CmdOrCtrl+5")?)
        .separator()
        .item(&item("flip", "Flip the &Board", "CmdOrCtrl+B")?)
        .item(&item("full-screen", "&Full Screen", if IS_MAC { "Cmd+Ctrl+F" } else { "F11" })?);
    let mut help = submenu("&Help").item(&item("how-to-play", "&How to Play", "F1")?);

    let menu = Menu::new(app)?;
    if IS_MAC {
        let own = submenu("Checkers Master").item(&about).separator().item(&settings).separator();
        menu.append(&own.services().separator().hide().hide_others().separator().quit().build()?)?;
        file = file.close_window();
        // Without these items, their keys do nothing on a Mac.
        edit = edit.separator().cut().copy().paste().select_all();
    } else {
        file = file.item(&settings).separator().item(&item("quit", "&Quit", "Ctrl+Q")?);
        help = help.item(&about);
    }
    menu.append_items(&[&file.build()?, &edit.build()?, &view.build()?])?;
    if IS_MAC {
        menu.append(&submenu("Window").minimize().maximize().build()?)?;
    }
    menu.append(&help.build()?)?;
    Ok(menu)
}

pub fn obey(app: &AppHandle, event: MenuEvent) {
    match event.id().as_ref() {
        "quit" => app.exit(0),
        "full-screen" => {
            if let Some(window) = app.get_webview_window("main") {
                let _ = window.is_fullscreen().and_then(|is_full| window.set_fullscreen(!is_full));
            }
        }
        id => {
            if let Ok(command) = serde_json::from_value(Value::from(id)) {
                app.state::<Page>().send(PageEvent::Menu { command });
            }
        }
    }
}
