use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, channel};

use checkers_app::play::Play;
use checkers_app::{ReviewOf, Stop};
use serde_json::{Value, json};

use super::{outline, play};
use crate::table::{LOOSE, Table, seen};

/// The reports end when the search does.
fn start(table: &Table) -> (Stop, Receiver<Value>) {
    let (stop, (sender, reports)) = (Stop::default(), channel());
    table.app.start_analysis(stop.clone(), move |report| _ = sender.send(seen(report)));
    (stop, reports)
}

/// The first report.
fn analysis(table: &Table) -> Value {
    let (stop, reports) = start(table);
    let report = reports.recv().unwrap();
    stop.store(true, Ordering::Relaxed);
    report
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
    assert!(lines[0]["score"].as_str().unwrap().starts_with("White wins"));
    assert!(!lines.last().unwrap()["score"].as_str().unwrap().starts_with("White"));
}

#[test]
fn a_ballot_opens_with_the_books_lines_and_verdict() {
    let table = Table::empty();
    let ballots = seen(table.player().ballots.list());
    assert!(ballots.as_array().unwrap().iter().all(|ballot| ballot["verdict"].is_string()));
    let view = table.open_study(json!({ "ballot": 6 }));
    assert!(outline(&view).starts_with("9-13 22-18 10-14 "));
    assert!(view["comment"].as_str().unwrap().starts_with("The book’s verdict"));
}

#[test]
fn the_engine_knows_of_a_repetition_in_the_line() {
    let table = Table::empty();
    table.open_study(json!({ "position": "B:WK32:BK1,K2" }));
    let is_drawing = || {
        let report = analysis(&table);
        let mut lines = report["lines"].as_array().unwrap().iter();
        lines.any(|line| line["moves"][0]["notation"] == "28-32" && line["score"] == "Draw")
    };
    play(&table, "1-5 32-28 5-1");
    assert!(!is_drawing());
    play(&table, "28-32 1-5 32-28 5-1");
    assert!(is_drawing());
}

#[test]
fn the_engine_names_the_winner() {
    let table = Table::empty();
    for (fen, words) in
        [("W:W10,11,18,19,26,27,20:B1", "White wins"), ("W:WK32:BK14,K15,K19", "Red wins")]
    {
        table.open_study(json!({ "position": fen }));
        let (stop, reports) = start(&table);
        let mut best = reports.iter().map(|report| report["lines"][0]["score"].to_string());
        let verdict = best.find(|score| score.contains(char::is_alphabetic)).unwrap();
        stop.store(true, Ordering::Relaxed);
        assert!(verdict.contains(words), "{verdict}");
    }
}

#[test]
fn a_third_repetition_says_that_the_game_is_drawn() {
    let table = Table::empty();
    table.open_study(json!({ "position": "B:WK32:BK1,K2" }));
    assert_eq!(play(&table, "1-5 32-28 5-1 28-32 1-5 32-28 5-1")["outcome"], Value::Null);
    assert_eq!(play(&table, "28-32")["outcome"], "Drawn by repetition");
    let report = analysis(&table);
    assert_eq!((&report["redShare"], &report["lines"]), (&json!(0.5), &json!([])));
}

#[test]
fn the_forty_move_rule_says_that_the_game_is_drawn() {
    // Rounds of six and of eight moves come back together only after twenty-four.
    let red = [1, 6, 10, 14, 9, 5].into_iter().cycle();
    let white = [32, 27, 31, 26, 23, 19, 24, 28].into_iter().cycle();
    let squares: Vec<_> = red.zip(white).take(41).collect();
    let moves = squares
        .windows(2)
        .map(|pair| format!("{}-{} {}-{} ", pair[0].0, pair[1].0, pair[0].1, pair[1].1));
    let table = Table::empty();
    let sheet = format!("[FEN \"B:WK32:BK1\"] {}", moves.collect::<String>());
    let view = table.open_study(json!({ "sheet": sheet }));
    assert_eq!(view["outcome"], "Drawn by the 40-move rule");
    assert_eq!(table.edit(json!([{ "step": "previous" }]))["outcome"], Value::Null);
}

#[test]
fn a_search_that_is_cut_short_never_claims_to_have_finished() {
    let table = Table::empty();
    let (stop, reports) = start(&table);
    let first = reports.recv().unwrap();
    stop.store(true, Ordering::Relaxed);
    assert_eq!(first["lines"][0]["isProved"], false);
    assert!(reports.iter().chain([first]).all(|report| report["isFinished"] == false));
}

#[test]
fn a_search_with_nothing_left_to_find_says_so_and_is_not_made_again() {
    let table = Table::empty();
    table.open_study(json!({ "position": "W:W10,11,18,19,26,27,20:B1" }));
    let last = start(&table).1.iter().last().unwrap();
    assert_eq!((&last["isFinished"], &last["lines"][0]["isProved"]), (&json!(true), &json!(true)));
    assert_eq!(start(&table).1.iter().collect::<Vec<_>>(), [last]);
}

#[test]
fn coming_back_to_a_position_carries_on_from_its_depth_and_time() {
    let table = Table::empty();
    let figures = |report: Value| (report["depth"].as_u64().unwrap(), report["seconds"].as_f64());
    let (stop, reports) = start(&table);
    let left = reports.iter().map(figures).find(|&(depth, _)| depth >= 14).unwrap();
    stop.store(true, Ordering::Relaxed);
    play(&table, "11-15");
    analysis(&table);
    table.edit(json!([{ "step": "previous" }]));
    let (stop, reports) = start(&table);
    let [first, second] = [(); 2].map(|()| figures(reports.recv().unwrap()));
    stop.store(true, Ordering::Relaxed);
    // Only a search that is remembered has been timed beyond its last report.
    assert!(first.0 >= left.0 && first.1 > left.1, "{first:?} after {left:?}");
    assert!(second.0 >= first.0 && second.1 > first.1, "{second:?} after {first:?}");
}

#[test]
fn other_screens_get_their_answers_while_it_runs() {
    let table = Table::two_players(LOOSE);
    table.play("14-17");
    let (stop, reports) = start(&table);
    reports.recv().unwrap();
    assert!(table.act(Play::hint)["best"].is_object());
    table.review(ReviewOf::Play);
    table.player().review.try_again(1, "1-6", Stop::default()).unwrap();
    assert!(!stop.swap(true, Ordering::Relaxed));
    assert!(reports.iter().all(|report| report["isFinished"] == false));
}

#[test]
fn larger_tables_are_offered_where_they_would_settle_the_position() {
    let table = Table::empty();
    for (fen, set) in [
        ("B:WK30,K31,K32:BK1,K2,K3", json!("six")),
        ("B:WK30,K31,K32:BK1,K2,K3,K4", json!("seven")),
        // Four against four, until the capture.
        ("B:W6,K30,K31,K32:BK1,K3,K4,K12", json!("seven")),
        ("B:WK29,K30,K31,K32:BK1,K2,K3,K4", Value::Null),
        // No tables have five against two.
        ("B:WK31,K32:BK1,K2,K3,K4,K5", Value::Null),
        ("B:WK31,K32:BK1,K2,K3", Value::Null),
        // The capture leads into the tables that are built in.
        ("B:W6,K31,K32:BK1,K3,K4", Value::Null),
    ] {
        table.open_study(json!({ "position": fen }));
        assert_eq!(analysis(&table)["settledBy"], set, "{fen}");
    }
}
