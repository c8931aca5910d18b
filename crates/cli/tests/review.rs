mod common;

use std::fs;
use std::process::Output;

use serde_json::Value;

const SHOT: &str = "[FEN \"B:W21-27,29-32:B1-5,7,8,11,12,14,15\"]\n1. 12-16 {My note} 23-18 *\n";

fn review(pdn: &str, flags: &[&str]) -> (Option<i32>, String, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, pdn).unwrap();
    let Output { status, stdout, stderr } =
        common::run(&[&["review", file.path().to_str().unwrap()], flags].concat());
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

#[test]
fn json_has_a_row_for_each_move_of_each_sound_game() {
    let (status, out, errors) = review(&format!("1. 11-18 *\n\n{SHOT}"), &["--json"]);
    assert_eq!(status, Some(1));
    assert!(errors.contains("game 1, line 1"), "{errors}");
    let rows: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(rows.len(), 2);
    assert!(out.starts_with(r#"{"game":2,"ply":1,"move":"12-16","label":""#), "{out}");
    assert_eq!(rows[0]["refutation"][0], "23-18");
    assert_eq!(rows[0]["idea"], "shot");
    assert_eq!([&rows[0]["decisive"], &rows[1]["decisive"]], [true, false]);
    assert_eq!([&rows[1]["label"], &rows[1]["best"]], ["best", "23-18"]);
}

#[test]
fn pdn_keeps_the_game_and_its_notes_and_a_second_review_adds_nothing() {
    let (status, out, _) = review(SHOT, &[]);
    assert_eq!(status, Some(0));
    let flat = out.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in ["12-16?", "{My note Red let White give up a piece", "23-18!", "{Accuracy: Red"] {
        assert!(flat.contains(part), "{part} is not in {flat}");
    }
    let tree: checkers_pdn::GameTree = out.parse().unwrap();
    assert_eq!(tree.main_line().count(), 2);
    assert_eq!(review(&out, &[]).1, out);
}

#[test]
fn a_file_without_a_game_is_unusable() {
    assert_eq!(review("", &[]).0, Some(2));
    assert_eq!(common::run(&["review", "no-such-file.pdn"]).status.code(), Some(2));
}
