//! The endgame tables against counts and values from elsewhere.

mod common;

use std::io::Write;

use checkers_endgames::{Tables, Value};
use checkers_rules::{Position, Side};

/// The printed problems whose published value the tables contradict: in turn, a win that is drawn,
/// a draw that is won and a draw that is lost.
const DISPUTED: [&str; 3] =
    ["W:WK11,21,22:BK3,K23", "W:W11,K13,27:B6,K14", "W:WK3,K30,31:BK11,21,K23"];

struct Case {
    fen: String,
    position: Position,
    value: String,
    /// Whether the value comes from a problem book alone, and so may be wrong.
    is_unconfirmed: bool,
    /// The plies to the end of the game.
    plies: Option<u64>,
}

fn data(name: &str) -> String {
    std::fs::read_to_string(common::outside_data(name)).unwrap()
}

fn cases() -> Vec<Case> {
    let case = |fen: &str, value: &str, is_unconfirmed, plies| {
        let position = fen.parse().unwrap();
        Case { fen: fen.into(), position, value: value.into(), is_unconfirmed, plies }
    };
    let mut cases = Vec::new();
    for line in data("endgames.jsonl").lines() {
        let json: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = |field: &str| json[field].as_str().unwrap();
        let is_unconfirmed = text("source") == "book";
        cases.push(case(text("fen"), text("value"), is_unconfirmed, json["plies"].as_u64()));
    }
    for line in data("named-endings.tsv").lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        cases.push(case(fields[1], fields[2], false, None));
    }
    cases
}

fn check_cases(tables: &Tables, pieces: impl Fn(u32) -> bool) {
    let (mut computed, mut printed, mut wrong) = (0, 0, Vec::new());
    for case in cases().iter().filter(|case| pieces(case.position.occupied().len())) {
        let value = tables.value(&case.position).unwrap().to_string();
        let is_disputed = case.is_unconfirmed && DISPUTED.contains(&case.fen.as_str());
        if (value == case.value) == is_disputed {
            wrong.push(format!("{}: {value}, given as {}", case.fen, case.value));
        }
        if let Some(plies) = case.plies {
            let distance = tables.distance(&case.position).unwrap();
            assert!(u64::from(distance) <= plies, "{} cannot end before it changes", case.fen);
        }
        *if case.is_unconfirmed { &mut printed } else { &mut computed } += 1;
    }
    println!("checked {computed} computed or classic values and {printed} printed ones");
    assert!(computed > 0);
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
#[ignore = "needs CHECKERS_TEST_DATA"]
fn values_of_up_to_five_pieces() {
    check_cases(&Tables::built_in(), |pieces| pieces <= 5);
}

#[test]
#[ignore = "needs CHECKERS_TEST_DATA"]
fn values_of_six_pieces_if_built() {
    let (tables, damaged) = Tables::open(&checkers_store::data_dir().unwrap());
    assert_eq!(damaged, []);
    if tables.max_pieces() < 6 {
        // Straight to the stream, since the harness hides what a passing test prints.
        let note = "SKIPPED the six-piece values: run `checkers tables build --pieces 6` first";
        return writeln!(std::io::stderr(), "{note}").unwrap();
    }
    check_cases(&tables, |pieces| pieces == 6);
}

/// Every way to choose `count` of some squares.
fn choices(squares: u32, count: usize) -> Vec<u32> {
    if count == 0 {
        return vec![0];
    }
    let bits = (0..32).map(|index| 1 << index).filter(|bit| squares & bit != 0);
    bits.flat_map(|bit| choices(squares & (bit - 1), count - 1).into_iter().map(move |c| c | bit))
        .collect()
}

/// Every way to place one side: all its squares, and those of its kings.
fn armies(side: Side, kings: usize, men: usize) -> Vec<(u32, u32)> {
    let with_kings = |men: u32| choices(!men, kings).into_iter().map(move |k| (men | k, k));
    choices(!side.crowning_row().bits(), men).into_iter().flat_map(with_kings).collect()
}

#[test]
#[ignore = "needs CHECKERS_TEST_DATA"]
fn counts_of_wins_draws_and_losses() {
    let (tables, counts) = (Tables::built_in(), data("endgame-counts.tsv"));
    assert!(counts.lines().count() > 1);
    for line in counts.lines().skip(1) {
        let row: Vec<usize> = line.split('\t').map(|field| field.parse().unwrap()).collect();
        let others = armies(Side::White, row[2], row[3]);
        let mut tally = [0; 3];
        for (mover, kings) in armies(Side::Red, row[0], row[1]) {
            for &(other, other_kings) in others.iter().filter(|(other, _)| other & mover == 0) {
                let position =
                    Position::from_bits_unchecked(mover, other, kings | other_kings, Side::Red);
                tally[tables.value(&position).unwrap() as usize] += 1;
            }
        }
        let tally = [Value::Win, Value::Draw, Value::Loss].map(|value| tally[value as usize]);
        assert_eq!(tally, row[4..7], "{line}");
    }
}
