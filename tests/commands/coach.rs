use serde_json::{Value, json};

use crate::table::{CHANNEL, START, Table};

/// Red loses a man for nothing with 14-17.
pub const LOOSE: &str = "B:W21,23,30,32:B1,3,12,14";

/// The notes by ply, and the summary.
pub fn review(table: &Table) -> (Vec<Value>, Value) {
    table.call("start_review", json!({ "of": "play", "reports": CHANNEL })).unwrap();
    let mut notes: Vec<Value> = Vec::new();
    loop {
        let mut report = table.reports.recv().unwrap();
        if report["note"].is_null() {
            notes.sort_by_key(|note| note["ply"].as_u64());
            return (notes, report["summary"].take());
        }
        notes.push(report["note"].take());
    }
}

#[test]
fn a_hint_has_an_idea_a_move_and_a_line() {
    let hint = Table::with("B:W14,15,23,32:B1,10", json!({})).run("hint");
    assert_eq!(hint["best"]["notation"], "10x19x26");
    assert_eq!(hint["line"][0]["lastMove"], hint["best"]);
    assert!(!hint["idea"].as_str().unwrap().contains(char::is_numeric));
}

#[test]
fn coach_mode_warns_of_a_blunder_only() {
    let table = Table::with(LOOSE, json!({}));
    table.play("14-17");
    assert_eq!(
        table.run("check_last_move")["arrows"],
        json!([{ "path": [21, 14], "tone": "threat" }])
    );
    assert!(table.saved()[0].assisted);

    let table = Table::empty();
    table.play("11-15");
    assert_eq!(table.run("check_last_move"), Value::Null);
    assert!(!table.saved()[0].assisted);
}

#[test]
fn a_review_finds_the_turning_point_and_is_saved() {
    let table = Table::two_players(LOOSE);
    table.play("14-17 21x14");
    let (notes, summary) = review(&table);
    assert_eq!((&notes[0]["label"], &notes[1]["label"]), (&json!("blunder"), &json!("forced")));
    assert_eq!(notes[0]["refutation"][0]["lastMove"]["notation"], "21x14");
    assert_eq!(summary["turningPoints"], json!([1]));

    let store = checkers_store::Store::open(table.folder.path()).unwrap();
    let game = &table.saved()[0].line;
    let mut saved: Value = store.review(game, checkers_coach::FORMAT).unwrap().unwrap();
    saved[0]["text"] = json!("As it was saved.");
    store.save_review(game, "a test", checkers_coach::FORMAT, &saved).unwrap();
    assert_eq!(review(&table.restart()).0[0]["text"], "As it was saved.");
}

#[test]
fn trying_again_accepts_the_better_move_and_refutes_the_same_one() {
    let table = Table::two_players(LOOSE);
    table.play("14-17");
    let better = review(&table).0[0]["better"][0]["lastMove"]["notation"].clone();
    let attempt =
        |notation| table.call("try_again", json!({ "ply": 1, "notation": notation })).unwrap();
    assert_eq!(attempt(better)["isGoodEnough"], true);
    assert_eq!(attempt(json!("14-17"))["line"][1]["lastMove"]["notation"], "21x14");
    assert!(table.call("try_again", json!({ "ply": 0, "notation": "14-17" })).is_err());
}

#[test]
fn only_an_unaided_game_changes_the_rating() {
    let mut table = Table::with(START, json!({}));
    table.play("11-15");
    let rating = table.run("resign")["rating"].clone();
    assert_eq!(rating["change"], -80);

    table = table.restart();
    table.run("hint");
    table.play("11-15");
    let unchanged = json!({ "value": rating["value"], "change": null, "nextLevel": null });
    assert_eq!(table.run("resign")["rating"], unchanged);
}
