//! The app's real commands without a window, for browser tests: a JSON request a line on standard
//! input, `{"id", "command", "args"}`, and `{"id", "ok"}` or `{"id", "error"}` on standard output,
//! along with whatever is sent on channels.

#[path = "../support/app.rs"]
mod app;

use std::fs::File;
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};

use checkers_app::App;
use serde_json::{Value, from_value, json};
use tauri::Manager;

use crate::app::TestApp;

fn main() {
    let data_dir = checkers_store::data_dir_override().expect("CHECKERS_DATA_DIR is set");
    let app = TestApp::open(&data_dir, |report| println!("{report}"));
    for line in std::io::stdin().lines() {
        let request: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let (command, args) = (request["command"].as_str().unwrap(), &request["args"]);
        let answer = match (command, args["chosenFile"].as_str()) {
            ("back_up" | "look_at_backup", Some(file)) => with_chosen_file(&app, args, file),
            ("save_paper", Some(file)) => with_chosen_file(&app, args, file),
            _ => app.send(command, args.clone()),
        };
        std::thread::spawn(move || match answer.recv().unwrap() {
            Ok(value) => println!("{}", json!({ "id": request["id"], "ok": value })),
            Err(error) => println!("{}", json!({ "id": request["id"], "error": error })),
        });
    }
}

/// No file dialog can open here, so the request says which file was chosen in it.
fn with_chosen_file(app: &TestApp, args: &Value, file: &str) -> Receiver<Result<Value, Value>> {
    let (sender, answer) = channel();
    let app = app.tauri.state::<App>();
    let name = Path::new(file).file_name().unwrap().to_string_lossy().into_owned();
    let result = match (args.get("scope"), args.get("paper")) {
        (None, Some(paper)) => {
            app.player().club.document(from_value(paper.clone()).unwrap()).map(|document| {
                std::fs::write(file, document.text).unwrap();
                json!(name)
            })
        }
        (None, None) => {
            app.look_at_backup(name, File::open(file), drop).map(|preview| json!(preview))
        }
        (Some(scope), _) => app.back_up(from_value(scope.clone()).unwrap(), drop).map(|backup| {
            let backup = backup.unwrap();
            std::fs::write(file, &backup.bytes).unwrap();
            app.note_backed_up(&backup, &name);
            json!(name)
        }),
    };
    sender.send(result.map_err(|error| json!(error))).unwrap();
    answer
}
