//! A Tauri window with one coloured page and nothing else: the benchmark's baseline.

fn main() {
    let context = tauri::generate_context!("tests/programs/bare-window/tauri.conf.json");
    tauri::Builder::default().run(context).unwrap();
}
