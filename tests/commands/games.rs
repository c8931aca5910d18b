use std::fs;

use serde_json::{Value, json};

use crate::table::{CHANNEL, Table};

const TWO_GAMES: &str = "[Black \"Ann\"] 11-15 23-18 1-0\n[Black \"Bob\"] 9-13 {why} 0-1\n";

impl Table {
    pub fn paste(&self, text: &str) -> Value {
        self.answer("import_text", json!({ "text": text, "progress": CHANNEL }))["outcome"].take()
    }

    pub fn all(&self) -> Value {
        self.answer("search_games", json!({ "filter": {} }))
    }

    fn plies_on_board(&self) -> usize {
        self.view()["frames"].as_array().unwrap().len() - 1
    }
}

#[test]
fn the_library_is_not_touched_until_it_is_asked_for() {
    let table = Table::empty();
    table.play("11-15");
    assert!(!table.folder.path().join("library.sqlite").exists());
    assert_eq!(table.all(), json!([-1]));
}

#[test]
fn dropped_files_wait_for_the_page_and_each_has_its_own_outcome() {
    let table = Table::empty();
    let path = |name: &str| table.folder.path().join(name);
    fs::write(path("club.night.pdn"), format!("{TWO_GAMES}11-15 15-19 *")).unwrap();
    fs::write(path("photo.png"), b"\x89PNG\0\0\0\rIHDR").unwrap();
    checkers_app::offer_files(
        &table.app.tauri,
        ["photo.png", "gone.pdn", "club.night.pdn"].map(path),
    );
    assert_eq!(table.event()["kind"], "files-waiting");

    let views = table.answer("import_files", json!({ "progress": CHANNEL }));
    assert_eq!(views[0]["outcome"]["cause"], "it is not a text file, so it is not PDN");
    assert_eq!(views[1]["outcome"]["kind"], "failed");
    assert_eq!(views[2]["outcome"]["added"], 2);
    let cause = "15-19 is not legal: White has no piece on 15";
    assert_eq!(views[2]["outcome"]["faults"], json!([{ "game": 3, "line": 3, "cause": cause }]));
    assert_eq!(table.answer("library", json!({}))["collections"][1]["name"], "club.night");
}

#[test]
fn moves_are_saved_during_an_import_and_cancelling_it_adds_nothing() {
    let table = Table::empty();
    let text: String = (0..300_000).map(|n| format!("[Round \"{n}\"] 11-15 *\n")).collect();
    let import = table.app.send("import_text", json!({ "text": text, "progress": CHANNEL }));
    assert!(table.reports.recv().unwrap()["share"].as_f64().unwrap() < 1.0);
    table.play("11-15");
    assert_eq!(table.saved()[0].line.moves().len(), 1);
    assert_eq!(table.all(), json!([-1]));
    table.answer("cancel_transfer", json!({}));
    assert_eq!(import.recv().unwrap().unwrap()["outcome"]["kind"], "cancelled");
    assert_eq!(table.restart().all(), json!([-1]));
}

#[test]
fn an_export_imports_again_as_duplicates() {
    let table = Table::empty();
    table.paste(TWO_GAMES);
    let pdn = table.answer("export_text", json!({ "chosen": table.all(), "progress": CHANNEL }));
    let again = table.paste(pdn.as_str().unwrap());
    assert_eq!((&again["added"], &again["duplicates"]), (&json!(0), &json!(2)));
}

#[test]
fn an_unreadable_filter_says_what_to_write() {
    let search = |filter| Table::empty().call("search_games", json!({ "filter": filter }));
    let message = "write a date as 1946, 1946-06 or 1946-06-21";
    assert_eq!(
        search(json!({ "from": "June" })),
        Err(json!({ "kind": "input", "message": message }))
    );
    assert_eq!(search(json!({ "fen": "B:W33:B1" })).unwrap_err()["kind"], "input");
}

#[test]
fn an_unfinished_game_is_resumed_and_the_one_it_replaces_is_kept() {
    let table = Table::empty();
    table.answer("new_game", json!({ "setup": { "twoPlayers": true } }));
    table.play("11-15");
    table.play("23-19");
    table.answer("rematch", json!({}));
    table.play("9-13");
    let games = table.all();
    table.answer("resume_game", json!({ "game": games[1] }));
    table.play("8-11");
    table.answer("resume_game", json!({ "game": games[1] }));
    let table = table.restart();
    assert_eq!((table.plies_on_board(), table.all()), (3, games));
}

#[test]
fn deleting_the_game_on_the_board_starts_another_and_can_be_undone() {
    let table = Table::empty();
    table.play("11-15");
    table.paste(TWO_GAMES);
    table.answer("delete_games", json!({ "chosen": [-1, 2] }));
    assert_eq!(table.plies_on_board(), 0);
    assert_eq!(table.all(), json!([1]));
    assert_eq!(
        table.answer("game_rows", json!({ "wanted": [-1, 1, 2] })).as_array().unwrap().len(),
        1
    );
    table.answer("undo_delete", json!({}));
    assert_eq!(table.all(), json!([-1, 1, 2]));

    table.answer("delete_games", json!({ "chosen": [-1, 1] }));
    assert_eq!(table.restart().all(), json!([2]));
}

#[test]
fn the_record_counts_finished_games_against_the_computer() {
    let table = Table::empty();
    let start = json!({ "kind": "position", "fen": "B:W14:B10" });
    table.answer("new_game", json!({ "setup": { "level": 4 }, "start": start }));
    table.play("10x17");
    table.answer("new_game", json!({ "setup": { "level": 4 } }));
    table.play("11-15");
    table.answer("resign", json!({}));
    table.answer("new_game", json!({ "setup": { "twoPlayers": true }, "start": start }));
    table.play("10x17");
    assert_eq!(
        table.answer("library", json!({}))["record"],
        json!([{ "level": 4, "wins": 1, "draws": 0, "losses": 1, "assistedWins": 0 }])
    );
}

#[test]
fn asking_for_a_game_that_has_just_been_deleted_is_a_lost_race() {
    let table = Table::empty();
    table.play("11-15");
    table.answer("delete_games", json!({ "chosen": [-1] }));
    for (command, args) in [
        ("open_study", json!({ "subject": { "game": -1 } })),
        ("resume_game", json!({ "game": -1 })),
        ("export_text", json!({ "chosen": [-1], "progress": CHANNEL })),
    ] {
        assert_eq!(table.call(command, args).unwrap_err()["kind"], "stale", "{command}");
    }
}

#[test]
fn a_damaged_library_is_set_aside_and_the_played_games_remain() {
    let table = Table::empty();
    table.play("11-15");
    fs::write(table.folder.path().join("library.sqlite"), [7; 4096]).unwrap();
    assert_eq!(table.all(), json!([-1]));
    assert!(table.folder.path().join("damaged-1/library.sqlite").exists());
    assert!(table.event()["text"].as_str().unwrap().contains("damaged-1"));
}
