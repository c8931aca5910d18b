//! A Tauri window with one coloured page and nothing else: the benchmark's baseline.

#[path = "../../../src-tauri/src/platform/painting.rs"]
mod painting;

fn main() {
    // The benchmark also runs it with this undone, as Tauri comes.
    painting::skip_emulated_gpu();
    let context = tauri::generate_context!("tests/programs/bare-window/tauri.conf.json");
    tauri::Builder::default().run(context).unwrap();
}
