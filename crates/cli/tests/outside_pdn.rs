mod common;

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use checkers_pdn::{GameTree, Reader};
use checkers_rules::{Position, write_moves};
use common::{outside_data, run};
use serde_json::Value;

fn files_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(outside_data(folder)).unwrap();
    let files: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    assert!(!files.is_empty());
    files
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn check(file: &Path) -> Vec<Value> {
    let output = run(&["pdn", "check", file.to_str().unwrap(), "--json"]);
    json_lines(&String::from_utf8(output.stdout).unwrap())
}

#[test]
#[ignore = "needs CHECKERS_TEST_DATA"]
fn every_real_game_ends_where_another_reader_ends_it() {
    let checked: HashMap<String, Vec<Value>> = files_in("pdn/english")
        .iter()
        .map(|file| (file.file_name().unwrap().to_str().unwrap().to_owned(), check(file)))
        .collect();
    let expected = json_lines(&fs::read_to_string(outside_data("pdn/expected.jsonl")).unwrap());
    assert_eq!(checked.values().map(Vec::len).sum::<usize>(), expected.len());

    let position = |game: &Value| game["final_fen"].as_str().map(|fen| fen.parse::<Position>());
    for wanted in expected {
        let number = wanted["game"].as_u64().unwrap() as usize;
        let game = &checked[wanted["file"].as_str().unwrap()][number - 1];
        assert_eq!(game["ok"], wanted["ok"], "{wanted} but {game}");
        // The other reader gives no moves for a faulty game, or one with an ambiguous capture.
        if wanted["plies"].is_null() {
            continue;
        }
        assert_eq!(game["plies"], wanted["plies"], "{wanted}");
        assert_eq!(position(game), position(&wanted), "{wanted}");
    }
}

#[test]
#[ignore = "needs CHECKERS_TEST_DATA"]
fn what_other_programs_and_books_write_is_read_as_meant_or_refused() {
    check_folder("pdn/as-written");
}

#[test]
#[ignore = "needs CHECKERS_TEST_DATA"]
fn what_old_books_and_newspapers_print_is_read_as_meant_or_refused() {
    check_folder("pdn/old-print");
}

fn check_folder(folder: &str) {
    let folder = outside_data(folder);
    for wanted in json_lines(&fs::read_to_string(folder.join("expected.jsonl")).unwrap()) {
        let file = folder.join(wanted["file"].as_str().unwrap());
        let games = check(&file);
        let names = |field: &str, key: &str| {
            let word = wanted[key].as_str();
            word.is_some_and(|word| games.iter().all(|game| game[field].to_string().contains(word)))
        };
        let is_named = names("error", "refused_naming")
            || names("error", "or_refused_naming")
            || names("warnings", "warning_naming");
        if is_named && !games.is_empty() {
            continue;
        }
        let expected = wanted["games"].as_array().unwrap_or_else(|| panic!("{wanted}: {games:?}"));
        assert_eq!(games.len(), expected.len(), "{wanted}: {games:?}");
        let trees = Reader::from_file(File::open(&file).unwrap()).unwrap();
        for ((mut game, expected), tree) in games.into_iter().zip(expected).zip(trees) {
            game["moves"] = write_moves(tree.unwrap().to_game().moves()).into();
            for (field, value) in expected.as_object().unwrap() {
                assert_eq!(&game[field], value, "{wanted}: {game}");
            }
        }
    }
}

#[test]
#[ignore = "needs CHECKERS_TEST_DATA"]
fn every_game_of_another_variant_is_named_as_such() {
    for file in files_in("pdn/other-variants") {
        let games = check(&file);
        assert!(!games.is_empty());
        for game in games {
            let error = game["error"].as_str().unwrap_or_default();
            assert!(error.contains("another kind of draughts"), "{file:?}: {game}");
        }
    }
}

#[test]
#[ignore = "needs CHECKERS_TEST_DATA"]
fn real_collections_survive_a_round_trip() {
    let sound_games = |reader: Reader| reader.flatten().collect::<Vec<GameTree>>();
    for file in files_in("pdn/english") {
        let read = sound_games(Reader::from_bytes(File::open(&file).unwrap()).unwrap());
        let tidied = run(&["pdn", "tidy", file.to_str().unwrap()]).stdout;
        let read_again = sound_games(Reader::from_bytes(&tidied[..]).unwrap());
        assert!(!read.is_empty() && read == read_again, "{file:?}");
    }
}
