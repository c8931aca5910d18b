mod common;

use common::{outside_data, stdout};
use serde_json::Value;

#[test]
#[ignore = "needs CHECKERS_TEST_DATA"]
fn every_position_has_the_moves_and_perft_of_another_generator() {
    let cases = std::fs::read_to_string(outside_data("moves.jsonl")).unwrap();
    assert!(cases.lines().count() >= 2000);
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let fen = case["fen"].as_str().unwrap();
        // The other generator takes an empty board, which the rules here call impossible.
        if !fen.contains(char::is_numeric) {
            let refusal = common::run(&["moves", "--fen", fen]);
            assert_eq!((refusal.status.code(), refusal.stdout.len()), (Some(2), 0));
            println!("refused {fen}, which is an empty board");
            continue;
        }
        let mut expected: Vec<String> = serde_json::from_value(case["moves"].clone()).unwrap();
        let printed = stdout(&["moves", "--fen", fen]);
        let mut moves: Vec<&str> = printed.lines().collect();
        expected.sort();
        moves.sort();
        assert_eq!(moves, expected, "{fen}");
        assert_eq!(stdout(&["perft", "3", "--fen", fen]), format!("{}\n", case["perft3"]), "{fen}");
    }
}

#[test]
#[ignore = "takes seconds; runs with the outside data"]
fn perft_12_is_the_published_count() {
    assert_eq!(stdout(&["perft", "12"]), "388623673\n");
}
