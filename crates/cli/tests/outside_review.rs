mod common;

use std::fs;

use serde_json::Value;

fn rows(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn outside(name: &str) -> Vec<Value> {
    rows(&fs::read_to_string(common::outside_data(name)).unwrap())
}

fn review(pdn: &str) -> Vec<Value> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, pdn).unwrap();
    rows(&common::stdout(&["review", "--json", file.path().to_str().unwrap()]))
}

fn is_error(row: &Value) -> bool {
    row["label"] == "mistake" || row["label"] == "blunder"
}

/// The cases of one kind, each with the review of its game.
fn reviewed_games(name: &str, kind: Option<&str>) -> Vec<(Value, Vec<Value>)> {
    let mut cases = outside(name);
    cases.retain(|case| case["kind"].as_str() == kind);
    let with_review = |case: Value| {
        let [moves, result] = ["moves", "result"].map(|field| case[field].as_str().unwrap());
        let rows = review(&format!("{moves} {result}"));
        assert!(rows[..3].iter().all(|row| row["label"] == "book"), "a ballot is judged: {moves}");
        (case, rows)
    };
    cases.into_iter().map(with_review).collect()
}

/// The mistakes and blunders of the side that a case is about.
fn errors((case, rows): &(Value, Vec<Value>)) -> Vec<&Value> {
    let own = rows.iter().skip(usize::from(case["side"] == "white")).step_by(2);
    own.filter(|row| is_error(row)).collect()
}

/// The share of the items that pass, in per cent.
fn share<T>(what: &str, items: &[T], passes: impl Fn(&T) -> bool) -> f64 {
    let count = items.iter().filter(|item| passes(item)).count();
    println!("{what}: {count} of {}", items.len());
    100.0 * count as f64 / items.len() as f64
}

#[test]
#[ignore = "needs CHECKERS_TEST_DATA"]
fn a_master_who_lost_is_shown_a_mistake_and_its_idea() {
    let games = reviewed_games("master-games.jsonl", Some("lost"));
    let shown = share("losers shown a mistake", &games, |game| !errors(game).is_empty());
    let errors: Vec<_> = games.iter().flat_map(errors).collect();
    let named = share("their mistakes with an idea", &errors, |row| !row["idea"].is_null());
    assert!(shown >= 90.0 && named >= 70.0);
}

#[test]
#[ignore = "needs CHECKERS_TEST_DATA"]
fn a_master_who_drew_is_seldom_blamed() {
    let games = reviewed_games("master-games.jsonl", Some("held"));
    assert!(
        share("Tinsley's draws with a mistake", &games, |game| !errors(game).is_empty()) <= 10.0
    );
}

#[test]
#[ignore = "needs CHECKERS_TEST_DATA"]
fn the_move_that_lost_a_master_game_is_found() {
    let games = reviewed_games("losing-moves.jsonl", None);
    let losing_moves: Vec<_> = games
        .iter()
        .map(|(case, rows)| &rows[case["ply"].as_u64().unwrap() as usize - 1])
        .collect();
    let called = share("losing moves called a mistake", &losing_moves, |row| is_error(row));
    let decisive =
        share("losing moves found decisive", &losing_moves, |row| row["decisive"] == true);
    assert!(called >= 90.0 && decisive >= 75.0);
}

#[test]
#[ignore = "needs CHECKERS_TEST_DATA"]
fn losing_moves_are_called_errors_and_sound_ones_are_not() {
    let cases = outside("review-cases.jsonl");
    let game =
        |case: &Value| format!("[FEN {}]\n{} *\n", case["fen"], case["move"].as_str().unwrap());
    let reviews = review(&cases.iter().map(game).collect::<String>());
    assert_eq!(reviews.len(), cases.len());

    let percent_called_errors = |verdict: &str| {
        let of_kind = cases.iter().zip(&reviews).filter(|(case, _)| case["verdict"] == verdict);
        let errors = of_kind.clone().filter(|(_, review)| is_error(review)).count();
        100.0 * errors as f64 / of_kind.count() as f64
    };
    let (losing, sound) = (percent_called_errors("blunder"), percent_called_errors("sound"));
    println!("called errors: {losing}% of losing moves, {sound}% of sound ones");
    assert!(losing >= 98.0 && sound <= 1.0);
}
