mod common;

use std::fs;
use std::process::Output;

use checkers_words::Language;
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
fn the_notes_are_in_the_language_asked_for_and_are_not_added_again_in_another() {
    let flat = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut said = Vec::new();
    for language in Language::all().map(Language::code) {
        let (status, out, errors) = review(SHOT, &["--json", "--language", language]);
        assert_eq!(status, Some(0), "{errors}");
        let row: Value = serde_json::from_str(out.lines().next().unwrap()).unwrap();
        let text = flat(row["text"].as_str().unwrap());
        assert_eq!(row["idea"], "shot");
        assert_eq!(text.starts_with("Red let White give up a piece"), language == "en", "{text}");
        assert!(!said.contains(&text), "{language} says what another language does: {text}");

        let pdn = review(SHOT, &["--language", &format!("{language}-MX")]).1;
        assert!(flat(&pdn).contains(&format!("{{My note {text}}}")), "{pdn}");
        assert_eq!(review(&pdn, &[]).1, pdn);
        said.push(text);
    }
}

#[test]
fn the_systems_language_is_ignored() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, SHOT).unwrap();
    let mut command = common::command(&["review", "--json", file.path().to_str().unwrap()]);
    let spanish = ["LANG", "LANGUAGE", "LC_ALL"].map(|name| (name, "es_ES.UTF-8"));
    let out = String::from_utf8(command.envs(spanish).output().unwrap().stdout).unwrap();
    assert!(out.contains("Red let White"), "{out}");
}

#[test]
fn an_unknown_language_is_refused_with_those_that_are_known() {
    let (status, out, errors) = review(SHOT, &["--language", "tlh"]);
    assert_eq!((status, out.as_str()), (Some(2), ""));
    let known = Language::all().map(Language::code).collect::<Vec<_>>().join(", ");
    assert!(
        errors.contains("tlh") && errors.contains(&format!("languages are {known}")),
        "{errors}"
    );
}

#[test]
fn a_file_without_a_game_is_unusable() {
    assert_eq!(review("", &[]).0, Some(2));
    assert_eq!(common::run(&["review", "no-such-file.pdn"]).status.code(), Some(2));
}
