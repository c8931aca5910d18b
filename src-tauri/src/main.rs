#![windows_subsystem = "windows"]

#[path = "platform/allocator.rs"]
mod allocator;
#[path = "platform/webkitgtk.rs"]
mod webkitgtk;

fn main() {
    webkitgtk::tune();
    allocator::use_one_heap();
    checkers_shell::run(tauri::generate_context!());
}
