use serde_json::{Value, json};

use crate::table::{CHANNEL, Table};

fn edit(table: &Table, edits: Value) -> Value {
    let at = || table.run("current_study")["node"].take();
    let apply = |_, edit| table.call("edit_study", json!({ "at": at(), "edit": edit })).unwrap();
    edits.as_array().unwrap().iter().fold(Value::Null, apply)
}

fn open(table: &Table, subject: Value) -> Value {
    table.call("open_study", json!({ "subject": subject })).unwrap()
}

/// The tree as text, with a `>` for each level of variation.
fn outline(view: &Value) -> String {
    let paragraphs = view["paragraphs"].as_array().unwrap().iter().map(|paragraph| {
        let moves = paragraph["moves"].as_array().unwrap().iter();
        let texts: Vec<_> = moves.map(|mv| mv["text"].as_str().unwrap()).collect();
        ">".repeat(paragraph["depth"].as_u64().unwrap() as usize) + &texts.join(" ")
    });
    paragraphs.collect::<Vec<_>>().join(" | ")
}

fn with_a_variation() -> Table {
    let table = Table::empty();
    edit(&table, json!([{ "play": "11-15" }, { "play": "23-18" }, { "play": "8-11" }]));
    edit(&table, json!([{ "step": "first" }, { "step": "next" }, { "play": "22-18" }]));
    table
}

fn analysis(table: &Table) -> Value {
    table.call("start_analysis", json!({ "reports": CHANNEL })).unwrap();
    let report = table.reports.recv().unwrap();
    table.run("stop_analysis");
    report
}

#[test]
fn variations_are_added_promoted_and_deleted() {
    let table = with_a_variation();
    let view = table.run("current_study");
    assert_eq!(outline(&view), "11-15 23-18 | >22-18 | 8-11");
    assert_eq!((&view["opening"], &view["inVariation"]), (&json!("Single Corner"), &json!(true)));
    assert_eq!(outline(&edit(&table, json!(["promote"]))), "11-15 22-18 | >23-18 8-11");
    assert_eq!(outline(&edit(&table, json!(["delete"]))), "11-15 23-18 8-11");
}

#[test]
fn a_bad_edit_is_refused_and_changes_nothing() {
    let table = with_a_variation();
    let before = table.run("current_study");
    for (at, edit, kind) in [
        ("node", json!({ "go": 999 }), "input"),
        ("node", json!({ "play": "9-13" }), "refused"),
        ("parent", json!("delete"), "stale"),
    ] {
        let refusal = table.call("edit_study", json!({ "at": before[at], "edit": edit }));
        assert_eq!(refusal.unwrap_err()["kind"], kind);
    }
    assert_eq!(table.run("current_study"), before);
}

#[test]
fn unsaved_work_outlives_the_app() {
    let table = with_a_variation();
    let before = edit(&table, json!([{ "comment": "<b>Sharp</b>" }]));
    let after = table.restart().run("current_study");
    assert_eq!(outline(&after), outline(&before));
    for field in ["fen", "comment", "unsaved"] {
        assert_eq!(after[field], before[field]);
    }
}

#[test]
fn saving_twice_makes_one_game_that_the_explorer_counts() {
    let table = with_a_variation();
    for red in ["Ann", "Bea"] {
        let details = json!({ "event": "Club night", "red": red, "white": "" });
        assert_eq!(
            table.call("save_study", json!({ "details": details })).unwrap()["unsaved"],
            false
        );
    }
    let games = table.call("search_games", json!({ "filter": {} })).unwrap();
    assert_eq!(games.as_array().unwrap().len(), 1);
    open(&table, json!("blank"));
    let view = open(&table, json!({ "game": games[0] }));
    assert_eq!(view["title"], "Bea v White");
    assert_eq!(outline(&view), "11-15 23-18 | >22-18 | 8-11");
    let rows = table.call("explore", json!({ "fen": view["fen"] })).unwrap();
    assert_eq!((&rows[0]["notation"], &rows[0]["games"]), (&json!("11-15"), &json!(1)));
}

#[test]
fn the_engine_gives_three_lines() {
    assert_eq!(analysis(&Table::empty())["lines"].as_array().unwrap().len(), 3);
}

#[test]
fn the_tables_judge_every_move() {
    let table = Table::empty();
    let view = open(&table, json!({ "position": "W:WK19,K23:B12,K28" }));
    let report = analysis(&table);
    let lines = report["lines"].as_array().unwrap();
    assert_eq!(lines.len(), view["legalMoves"].as_array().unwrap().len());
    assert!(lines[0]["score"].as_str().unwrap().starts_with("Wins"));
    assert!(!lines.last().unwrap()["score"].as_str().unwrap().starts_with("Wins"));
}

#[test]
fn a_ballot_opens_with_the_books_lines_and_verdict() {
    let table = Table::empty();
    let ballots = table.run("ballots");
    assert!(
        ballots.as_array().unwrap().iter().all(|ballot| ballot["verdict"] != "not in the book")
    );
    let view = open(&table, json!({ "ballot": 6 }));
    assert!(outline(&view).starts_with("9-13 22-18 10-14 "));
    assert!(view["comment"].as_str().unwrap().starts_with("The book’s verdict"));
}

#[test]
fn the_editor_says_what_is_impossible() {
    let table = Table::empty();
    let fen = |piece| {
        let pieces = json!([{ "square": 30, "piece": piece }]);
        table.call("write_fen", json!({ "pieces": pieces, "turn": "white" }))
    };
    assert_eq!(fen("red-king").unwrap(), "W:W:BK30");
    assert!(fen("red-man").unwrap_err()["message"].as_str().unwrap().contains("crowning row"));
}
