use std::fs;
use std::sync::mpsc::channel;

use checkers_app::games::GameRef;
use serde_json::{Value, json};

use crate::table::{Table, run_sql, seen, sent};

/// The tree as text, with a `>` for each level of variation.
pub fn outline(view: &Value) -> String {
    let paragraphs = view["tree"]["paragraphs"].as_array().unwrap().iter().map(|paragraph| {
        let moves = paragraph["moves"].as_array().unwrap().iter();
        let texts: Vec<_> = moves.map(|mv| mv["text"].as_str().unwrap()).collect();
        ">".repeat(paragraph["depth"].as_u64().unwrap() as usize) + &texts.join(" ")
    });
    paragraphs.collect::<Vec<_>>().join(" | ")
}

fn with_a_variation() -> Table {
    let table = Table::empty();
    table.edit(json!([{ "play": "11-15" }, { "play": "23-18" }, { "play": "8-11" }]));
    table.edit(json!([{ "step": "first" }, { "step": "next" }, { "play": "22-18" }]));
    table
}

fn analysis(table: &Table) -> Value {
    let (sender, reports) = channel();
    table.app.start_analysis(move |report| _ = sender.send(seen(report)));
    let report = reports.recv().unwrap();
    table.player().study.stop_analysis();
    report
}

#[test]
fn variations_are_added_promoted_and_deleted() {
    let table = with_a_variation();
    let view = table.study();
    assert_eq!(outline(&view), "11-15 23-18 | >22-18 | 8-11");
    assert_eq!((&view["opening"], &view["inVariation"]), (&json!("Single Corner"), &json!(true)));
    assert_eq!(outline(&table.edit(json!(["promote"]))), "11-15 22-18 | >23-18 8-11");
    assert_eq!(outline(&table.edit(json!(["delete"]))), "11-15 23-18 8-11");
}

#[test]
fn a_bad_edit_is_refused_and_changes_nothing() {
    let table = with_a_variation();
    let before = table.study();
    for (at, edit, kind) in [
        ("node", json!({ "go": 999 }), "stale"),
        ("node", json!({ "play": "9-13" }), "refused"),
        ("parent", json!("delete"), "stale"),
    ] {
        let refusal = table.player().study.edit(sent(before[at].clone()), sent(edit)).map_err(seen);
        assert_eq!(refusal.unwrap_err()["kind"], kind);
    }
    assert_eq!(table.study(), before);
}

#[test]
fn unsaved_work_outlives_the_app() {
    let table = with_a_variation();
    let before = table.edit(json!([{ "comment": "<b>Sharp</b>" }]));
    let after = table.restart().study();
    assert_eq!(outline(&after), outline(&before));
    for field in ["fen", "comment", "unsaved"] {
        assert_eq!(after[field], before[field]);
    }
}

#[test]
fn saving_twice_makes_one_game_that_the_explorer_counts() {
    let table = with_a_variation();
    for red in ["Ann", "Bea"] {
        assert_eq!(table.save_study(red)["unsaved"], false);
    }
    let games = table.all_games();
    assert_eq!(games.as_array().unwrap().len(), 1);
    table.open_study(json!("blank"));
    let view = table.open_study(json!({ "game": games[0] }));
    assert_eq!(view["title"], "Bea v White");
    assert_eq!(outline(&view), "11-15 23-18 | >22-18 | 8-11");
    let rows = seen(table.player().games.explore(view["fen"].as_str().unwrap()).unwrap());
    assert_eq!((&rows[0]["notation"], &rows[0]["games"]), (&json!("11-15"), &json!(1)));
}

#[test]
fn the_engine_gives_three_lines() {
    assert_eq!(analysis(&Table::empty())["lines"].as_array().unwrap().len(), 3);
}

#[test]
fn the_tables_judge_every_move() {
    let table = Table::empty();
    let view = table.open_study(json!({ "position": "W:WK19,K23:B12,K28" }));
    let report = analysis(&table);
    let lines = report["lines"].as_array().unwrap();
    assert_eq!(lines.len(), view["legalMoves"].as_array().unwrap().len());
    assert!(lines[0]["score"].as_str().unwrap().starts_with("Wins"));
    assert!(!lines.last().unwrap()["score"].as_str().unwrap().starts_with("Wins"));
}

#[test]
fn a_ballot_opens_with_the_books_lines_and_verdict() {
    let table = Table::empty();
    let ballots = seen(table.player().ballots.list());
    assert!(
        ballots.as_array().unwrap().iter().all(|ballot| ballot["verdict"] != "not in the book")
    );
    let view = table.open_study(json!({ "ballot": 6 }));
    assert!(outline(&view).starts_with("9-13 22-18 10-14 "));
    assert!(view["comment"].as_str().unwrap().starts_with("The book’s verdict"));
}

#[test]
fn the_editor_says_what_is_impossible() {
    let fen = |piece| {
        let pieces = [sent(json!({ "square": 30, "piece": piece }))];
        checkers_app::study::write_fen(&pieces, checkers_rules::Side::White).map_err(seen)
    };
    assert_eq!(fen("red-king").unwrap(), "W:W:BK30");
    assert!(fen("red-man").unwrap_err()["message"].as_str().unwrap().contains("crowning row"));
}

#[test]
fn a_step_sends_no_tree_and_a_change_does() {
    let table = with_a_variation();
    for step in [json!({ "step": "previous" }), json!({ "play": "23-18" }), json!({ "go": 0 })] {
        assert_eq!(table.edit(json!([step]))["tree"], Value::Null);
    }
    assert!(table.edit(json!([{ "play": "9-13" }]))["tree"].is_object());
}

#[test]
fn the_engine_knows_of_a_repetition_in_the_line() {
    let table = Table::empty();
    table.open_study(json!({ "position": "B:WK32:BK1,K2" }));
    let is_drawing = || {
        let report = analysis(&table);
        let mut lines = report["lines"].as_array().unwrap().iter();
        lines.any(|line| line["first"]["notation"] == "28-32" && line["score"] == "Draws")
    };
    let play = |moves: &str| table.edit(moves.split(' ').map(|mv| json!({ "play": mv })).collect());
    play("1-5 32-28 5-1");
    assert!(!is_drawing());
    play("28-32 1-5 32-28 5-1");
    assert!(is_drawing());
}

#[test]
fn a_variation_nested_too_deep_to_be_read_back_is_refused_at_the_edit() {
    let table = Table::empty();
    table.open_study(json!({ "position": "B:WK27:BK6" }));
    let study = &table.player().study;
    let mut depth = 0;
    let refusal = loop {
        let (main, other) =
            [("6-2", "6-1"), ("27-31", "27-32"), ("1-5", "1-6"), ("32-28", "32-27")][depth % 4];
        table.edit(json!([{ "play": main }, { "step": "previous" }]));
        match study.edit(study.view().node, sent(json!({ "play": other }))) {
            Ok(_) => depth += 1,
            Err(refusal) => break refusal,
        }
    };
    assert_eq!(depth, checkers_pdn::limits::NESTING);
    assert!(refusal.message.contains("nested variations"), "{}", refusal.message);
    let before = outline(&table.study());
    assert_eq!(outline(&table.restart().study()), before);
}

#[test]
fn a_draft_that_cannot_be_read_is_kept_and_the_player_told() {
    let table = with_a_variation();
    let database = table.file("checkers.sqlite");
    let folder = table.quit();
    run_sql(&database, "UPDATE settings SET value = replace(value, '8-11', '8-20')");
    let table = Table::within(folder);
    table.edit(json!([{ "play": "9-13" }]));
    assert!(table.has_told("The study that you left open could not be read"));
    let kept: Value = table.store().setting("unreadable/study/0").unwrap().unwrap();
    assert!(kept["pdn"].as_str().unwrap().contains("8-20"));
}

#[test]
fn a_draft_never_saves_over_another_game_that_has_taken_its_number() {
    let table = Table::empty();
    table.paste("[Black \"Ann\"] 11-15 *");
    table.open_study(json!({ "game": 1 }));
    table.edit(json!([{ "play": "9-13" }]));
    let folder = table.quit();
    fs::write(folder.path().join("library.sqlite"), [7; 4096]).unwrap();
    let table = Table::within(folder);
    table.paste("[Black \"Bob\"] 10-14 *");
    table.save_study("Ann");
    let rows = seen(table.player().games.rows(&[GameRef(1), GameRef(2)]).unwrap());
    assert_eq!([&rows[0]["red"], &rows[1]["red"]], ["Bob", "Ann"]);
}

#[test]
fn a_draft_saves_over_its_own_game_after_a_restart() {
    let table = Table::empty();
    table.paste("[Black \"Ann\"] 11-15 *");
    table.open_study(json!({ "game": 1 }));
    table.edit(json!([{ "comment": "Mine" }]));
    let table = table.restart();
    table.save_study("Ann");
    assert_eq!(table.all_games(), json!([1]));
}
