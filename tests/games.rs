//! The Games commands, called as the page calls them.

#[path = "support/app.rs"]
mod app;

use std::fs;
use std::sync::mpsc::{Receiver, channel};

use app::TestApp;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

const CHANNEL: &str = "__CHANNEL__:1";
const TWO_GAMES: &str = "[Black \"Ann\"] 11-15 23-18 1-0\n[Black \"Bob\"] 9-13 {why} 0-1\n";

struct Shelf {
    app: TestApp,
    reports: Receiver<Value>,
    folder: TempDir,
}

impl Shelf {
    fn empty() -> Shelf {
        Shelf::within(tempdir().unwrap())
    }

    fn within(folder: TempDir) -> Shelf {
        let (sender, reports) = channel();
        let app = TestApp::open(folder.path(), move |report| {
            drop(sender.send(report["message"].clone()))
        });
        Shelf { app, reports, folder }
    }

    fn restart(self) -> Shelf {
        drop(self.app);
        Shelf::within(self.folder)
    }

    fn try_call(&self, command: &str, args: Value) -> Result<Value, Value> {
        self.app.send(command, args).recv().unwrap()
    }

    fn call(&self, command: &str, args: Value) -> Value {
        self.try_call(command, args).unwrap()
    }

    fn paste(&self, text: &str) -> Value {
        self.call("import_text", json!({ "text": text, "progress": CHANNEL }))["outcome"].clone()
    }

    fn all(&self) -> Value {
        self.call("search_games", json!({ "filter": {} }))
    }

    fn play(&self, notation: &str) -> Value {
        let revision = &self.call("current_game", json!({}))["revision"];
        self.call("play_move", json!({ "revision": revision, "notation": notation }))
    }

    fn plies_on_board(&self) -> usize {
        self.call("current_game", json!({}))["frames"].as_array().unwrap().len() - 1
    }
}

#[test]
fn the_library_is_not_touched_until_it_is_asked_for() {
    let shelf = Shelf::empty();
    shelf.play("11-15");
    assert!(!shelf.folder.path().join("library.sqlite").exists());
    assert_eq!(shelf.all(), json!([-1]));
}

#[test]
fn dropped_files_wait_for_the_page_and_each_has_its_own_outcome() {
    let shelf = Shelf::empty();
    let path = |name: &str| shelf.folder.path().join(name);
    fs::write(path("club.night.pdn"), format!("{TWO_GAMES}11-15 15-19 *")).unwrap();
    fs::write(path("photo.png"), b"\x89PNG\0\0\0\rIHDR").unwrap();
    checkers_app::offer_files(
        &shelf.app.tauri,
        ["photo.png", "gone.pdn", "club.night.pdn"].map(path),
    );
    shelf.call("watch_files", json!({ "events": CHANNEL }));
    assert_eq!(shelf.reports.recv().unwrap(), "waiting");

    let views = shelf.call("import_files", json!({ "progress": CHANNEL }));
    assert_eq!(views[0]["outcome"]["cause"], "it is not a text file, so it is not PDN");
    assert_eq!(views[1]["outcome"]["kind"], "failed");
    assert_eq!(views[2]["outcome"]["added"], 2);
    let cause = "15-19 is not legal: White has no piece on 15";
    assert_eq!(views[2]["outcome"]["faults"], json!([{ "game": 3, "line": 3, "cause": cause }]));
    assert_eq!(shelf.call("library", json!({}))["collections"][1]["name"], "club.night");
}

#[test]
fn moves_are_saved_during_an_import_and_cancelling_it_adds_nothing() {
    let shelf = Shelf::empty();
    let text: String = (0..300_000).map(|n| format!("[Round \"{n}\"] 11-15 *\n")).collect();
    let import = shelf.app.send("import_text", json!({ "text": text, "progress": CHANNEL }));
    assert!(shelf.reports.recv().unwrap()["share"].as_f64().unwrap() < 1.0);
    assert_eq!(shelf.play("11-15")["saveFailure"], Value::Null);
    assert_eq!(shelf.all(), json!([-1]));
    shelf.call("cancel_transfer", json!({}));
    assert_eq!(import.recv().unwrap().unwrap()["outcome"]["kind"], "cancelled");
    assert_eq!(shelf.restart().all(), json!([-1]));
}

#[test]
fn an_export_imports_again_as_duplicates() {
    let shelf = Shelf::empty();
    shelf.paste(TWO_GAMES);
    let pdn = shelf.call("export_text", json!({ "chosen": shelf.all(), "progress": CHANNEL }));
    let again = shelf.paste(pdn.as_str().unwrap());
    assert_eq!((&again["added"], &again["duplicates"]), (&json!(0), &json!(2)));
}

#[test]
fn an_unreadable_filter_says_what_to_write() {
    let search = |filter| Shelf::empty().try_call("search_games", json!({ "filter": filter }));
    let message = "write a date as 1946, 1946-06 or 1946-06-21";
    assert_eq!(
        search(json!({ "from": "June" })),
        Err(json!({ "kind": "input", "message": message }))
    );
    assert_eq!(search(json!({ "fen": "B:W33:B1" })).unwrap_err()["kind"], "input");
}

#[test]
fn an_unfinished_game_is_resumed_and_the_one_it_replaces_is_kept() {
    let shelf = Shelf::empty();
    shelf.call("new_game", json!({ "setup": { "twoPlayers": true } }));
    shelf.play("11-15");
    shelf.play("23-19");
    shelf.call("rematch", json!({}));
    shelf.play("9-13");
    let games = shelf.all();
    shelf.call("resume_game", json!({ "game": games[1] }));
    shelf.play("8-11");
    shelf.call("resume_game", json!({ "game": games[1] }));
    let shelf = shelf.restart();
    assert_eq!((shelf.plies_on_board(), shelf.all()), (3, games));
}

#[test]
fn deleting_the_game_on_the_board_starts_another_and_can_be_undone() {
    let shelf = Shelf::empty();
    shelf.play("11-15");
    shelf.paste(TWO_GAMES);
    shelf.call("delete_games", json!({ "chosen": [-1, 2] }));
    assert_eq!(shelf.plies_on_board(), 0);
    assert_eq!(shelf.all(), json!([1]));
    assert_eq!(
        shelf.call("game_rows", json!({ "wanted": [-1, 1, 2] })).as_array().unwrap().len(),
        1
    );
    shelf.call("undo_delete", json!({}));
    assert_eq!(shelf.all(), json!([-1, 1, 2]));

    shelf.call("delete_games", json!({ "chosen": [-1, 1] }));
    assert_eq!(shelf.restart().all(), json!([2]));
}

#[test]
fn the_record_counts_finished_games_against_the_computer() {
    let shelf = Shelf::empty();
    let start = json!({ "kind": "position", "fen": "B:W14:B10" });
    shelf.call("new_game", json!({ "setup": { "level": 4 }, "start": start }));
    shelf.play("10x17");
    shelf.call("new_game", json!({ "setup": { "level": 4 } }));
    shelf.play("11-15");
    shelf.call("resign", json!({}));
    shelf.call("new_game", json!({ "setup": { "twoPlayers": true }, "start": start }));
    shelf.play("10x17");
    assert_eq!(
        shelf.call("library", json!({}))["record"],
        json!([{ "level": 4, "wins": 1, "draws": 0, "losses": 1, "assistedWins": 0 }])
    );
}

#[test]
fn a_damaged_library_is_set_aside_and_the_played_games_remain() {
    let shelf = Shelf::empty();
    shelf.play("11-15");
    fs::write(shelf.folder.path().join("library.sqlite"), [7; 4096]).unwrap();
    assert_eq!(shelf.all(), json!([-1]));
    assert!(shelf.folder.path().join("damaged-1/library.sqlite").exists());
    assert!(shelf.call("storage_notices", json!({}))[0].as_str().unwrap().contains("damaged-1"));
}
