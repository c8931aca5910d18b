#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    checkers_app::run();
}
