#![windows_subsystem = "windows"]

mod painting;

fn main() {
    painting::skip_emulated_gpu();
    checkers_app::run();
}
