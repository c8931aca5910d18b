//! The app's real commands without a window, for browser tests: a JSON request a line on standard
//! input, `{"id", "command", "args"}`, and `{"id", "ok"}` or `{"id", "error"}` on standard output,
//! along with whatever is sent on channels.

#[path = "../support/app.rs"]
mod app;

use serde_json::{Value, json};

fn main() {
    let data_dir = checkers_store::data_dir_override().expect("CHECKERS_DATA_DIR is set");
    let app = app::TestApp::open(&data_dir, |report| println!("{report}"));
    for line in std::io::stdin().lines() {
        let request: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let answer = app.send(request["command"].as_str().unwrap(), request["args"].clone());
        std::thread::spawn(move || match answer.recv().unwrap() {
            Ok(value) => println!("{}", json!({ "id": request["id"], "ok": value })),
            Err(error) => println!("{}", json!({ "id": request["id"], "error": error })),
        });
    }
}
