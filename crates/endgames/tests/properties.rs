//! The tables against the rules, on seeded random positions.

mod common;

use std::ops::RangeInclusive;

use checkers_endgames::{BUILT_IN_PIECES, MAX_PIECES, PARTIAL_PIECES, Set, Tables, Value};
use checkers_rules::{Game, Position, Side};
use common::random_position;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

fn positions(seed: u64, pieces: RangeInclusive<u32>) -> impl Iterator<Item = Position> {
    let mut rng = StdRng::seed_from_u64(seed);
    std::iter::repeat_with(move || {
        // The larger of two draws, as most of the positions lie in the larger tables.
        let pieces = rng.random_range(pieces.clone()).max(rng.random_range(pieces.clone()));
        random_position(&mut rng, pieces)
    })
}

fn assert_follows_from_successors(tables: &Tables, position: &Position) {
    let value = tables.value(position).unwrap();
    let moves = position.legal_moves();
    let results = moves.iter().map(|&mv| {
        let next = position.play_unchecked(mv);
        let result = -tables.value(&next).unwrap();
        let goes_on = result != Value::Draw && !position.is_irreversible(mv);
        let distance = if goes_on { 1 + tables.distance(&next).unwrap() } else { 1 };
        (if distance as usize > Game::QUIET_PLY_LIMIT { Value::Draw } else { result }, distance)
    });
    let best = results.clone().map(|(result, _)| result).max().unwrap_or(Value::Loss);
    assert_eq!(value, best, "{position}");

    let distances = results.filter(|&(result, _)| result == value).map(|(_, distance)| distance);
    let expected = match value {
        Value::Win => distances.min(),
        Value::Draw => None,
        Value::Loss => distances.max().or(Some(0)),
    };
    assert_eq!(tables.distance(position), expected, "{position}");
}

/// Plays the first-ranked move for both sides, under the draw rules.
fn assert_is_converted(tables: &Tables, start: Position) {
    let mut game = Game::new(start);
    while game.outcome().is_none() {
        let best = tables.rank_moves(game.position()).unwrap()[0];
        assert_eq!(best.distance, tables.distance(game.position()), "{}", game.position());
        game.play(best.mv).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner(), Some(start.turn()), "{start}");
}

#[test]
fn values_and_distances_follow_from_successors() {
    let tables = Tables::built_in();
    for position in positions(1, 2..=BUILT_IN_PIECES).take(30_000) {
        assert_follows_from_successors(&tables, &position);
    }
}

#[test]
fn colours_make_no_difference() {
    let tables = Tables::built_in();
    for position in positions(2, 2..=BUILT_IN_PIECES).take(10_000) {
        let swapped = position.swap_colours();
        assert_eq!(tables.value(&position), tables.value(&swapped), "{position}");
        assert_eq!(tables.distance(&position), tables.distance(&swapped), "{position}");
    }
}

#[test]
fn the_ranking_converts_won_endings_against_the_longest_defence() {
    let tables = Tables::built_in();
    let won = positions(3, 2..=BUILT_IN_PIECES).filter(|p| tables.value(p) == Some(Value::Win));
    won.take(1000).for_each(|start| assert_is_converted(&tables, start));
}

#[test]
fn the_ranking_lists_every_move_best_first() {
    let tables = Tables::built_in();
    for position in positions(4, 2..=BUILT_IN_PIECES).take(3000) {
        let ranked = tables.rank_moves(&position).unwrap();
        assert_eq!(ranked.len(), position.legal_moves().len());
        assert!(position.legal_moves().iter().all(|&mv| ranked.iter().any(|r| r.mv == mv)));
        for pair in ranked.windows(2) {
            let (better, worse) = (pair[0], pair[1]);
            let in_order = match better.value {
                value if value != worse.value => value > worse.value,
                Value::Win => better.distance <= worse.distance,
                Value::Draw => better.losing_replies >= worse.losing_replies,
                Value::Loss => better.distance >= worse.distance,
            };
            assert!(in_order, "{position}: {ranked:?}");
        }
    }
}

#[test]
fn known_positions() {
    let tables = Tables::built_in();
    assert_eq!(tables.max_pieces(), BUILT_IN_PIECES);
    for (fen, value, distance) in [
        ("W:W:BK1", Some(Value::Loss), Some(0)),
        ("B:W:BK1", Some(Value::Win), Some(1)),
        ("B:W:B1,2,3,4,5,6,7,8", Some(Value::Win), Some(1)),
        // Alone on the board, and blocked by its own pieces.
        ("B:W:B25,26,27,28,K29,K30,K31,K32", Some(Value::Loss), Some(0)),
        ("B:WK32:B28", Some(Value::Loss), Some(0)),
        ("W:WK27:B28", Some(Value::Win), Some(1)),
        ("B:W14,15,22,23:BK10", Some(Value::Win), Some(1)),
        ("B:WK19,K23:B12,K28", Some(Value::Draw), None),
        ("B:W30,31,32:B1,2,3", None, None),
    ] {
        let position = fen.parse().unwrap();
        assert_eq!(
            (tables.value(&position), tables.distance(&position)),
            (value, distance),
            "{fen}"
        );
    }
    assert_eq!(tables.rank_moves(&Position::START), None);
}

#[test]
fn a_six_piece_file_from_the_first_release_stays_in_use() {
    let (tables, damaged) =
        Tables::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored").as_ref());
    assert_eq!((tables.max_pieces(), tables.reach(), damaged), (BUILT_IN_PIECES, 6, vec![]));
    let is_in_file = |p: &Position| p.kings() == p.occupied() && p.pieces(Side::Red).len() == 5;
    for position in positions(7, 6..=6).filter(is_in_file).take(500) {
        assert_follows_from_successors(&tables, &position);
    }
}

#[test]
fn each_ending_belongs_to_one_set_or_to_none() {
    for (fen, set) in [
        ("B:W31,32:B1,2,3", None),
        ("B:W32:B1,2,3,4,5", Some(Set::Six)),
        ("B:W30,31,32:B1,2,3,K4", Some(Set::Seven)),
        ("W:W30,31,32:B1,2,3,K4", Some(Set::Seven)),
        ("B:W31,32:B1,2,3,4,5", None),
        ("B:W:B1,2,3,4,5,6,7", None),
        ("B:W29,30,31,32:B1,2,3,4", None),
    ] {
        assert_eq!(Set::holding(&fen.parse().unwrap()), set, "{fen}");
    }
}

fn built_tables() -> Tables {
    let dir = std::env::var_os("CHECKERS_DATA_DIR").expect("CHECKERS_DATA_DIR is not set");
    let (tables, damaged) = Tables::open(dir.as_ref());
    assert_eq!((tables.max_pieces(), damaged), (MAX_PIECES, vec![]));
    tables
}

#[test]
#[ignore = "needs six-piece tables in the folder that CHECKERS_DATA_DIR names"]
fn six_pieces_follow_the_rules_too() {
    let tables = built_tables();
    for position in positions(5, 6..=6).take(300_000) {
        assert_follows_from_successors(&tables, &position);
    }
    let won = positions(6, 6..=6).filter(|p| tables.value(p) == Some(Value::Win));
    won.take(1000).for_each(|start| assert_is_converted(&tables, start));
}

#[test]
#[ignore = "needs seven-piece tables in the folder that CHECKERS_DATA_DIR names"]
fn four_against_three_follows_the_rules_too() {
    let tables = built_tables();
    let of_seed = |seed| {
        positions(seed, PARTIAL_PIECES..=PARTIAL_PIECES).filter(|p| Set::holding(p).is_some())
    };
    for position in of_seed(8).take(300_000) {
        assert_follows_from_successors(&tables, &position);
    }
    let won = of_seed(9).filter(|p| tables.value(p) == Some(Value::Win));
    won.take(1000).for_each(|start| assert_is_converted(&tables, start));
}
