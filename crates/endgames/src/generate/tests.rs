//! The generator against tables that were solved a position at a time, by other code. Their
//! columns are in many orders, as are those of the six-piece files that users have built.

use checkers_rules::{Game, Position, Side};

use super::*;
use crate::Value;
use crate::index::{KING_SQUARES, MAN_SQUARES, placements};
use crate::material::Army;

fn stored() -> Tables {
    let mut tables = Tables::empty();
    tables.add(file::read(include_bytes!("../../tests/stored/four-pieces.tables").into()).unwrap());
    tables
}

fn materials() -> impl Iterator<Item = Material> {
    (2..=4).flat_map(Material::endings).flat_map(Material::both_turns)
}

/// Every placement as its owner sees it: all its squares, and those of its kings.
fn armies(army: Army) -> Vec<(u32, u32)> {
    let kings = placements(KING_SQUARES, army.kings);
    let with_kings = |men| kings.iter().filter(move |&k| k & men == 0).map(move |&k| (k | men, k));
    placements(MAN_SQUARES, army.men).into_iter().flat_map(with_kings).collect()
}

#[test]
fn every_value_of_up_to_four_pieces_agrees_and_so_do_distances() {
    let (stored, built_in, mut compared) = (stored(), Tables::built_in(), 0);
    for material in materials() {
        let others = armies(material.other);
        for (mover, kings) in armies(material.mover) {
            for &(other, other_kings) in &others {
                let (other, kings) = (other.reverse_bits(), kings | other_kings.reverse_bits());
                if mover & other == 0 {
                    let position = Position::from_bits_unchecked(mover, other, kings, Side::Red);
                    assert_eq!(built_in.value(&position), stored.value(&position), "{position}");
                    if compared % 101 == 0 {
                        let distances = [&built_in, &stored].map(|t| t.distance(&position));
                        assert_eq!(distances[0], distances[1], "{position}");
                    }
                    compared += 1;
                }
            }
        }
    }
    assert_eq!(compared, 6_408_836);
}

#[test]
fn an_ending_is_the_same_whatever_the_order_of_the_tables_below_it() {
    let (stored, built_in) = (stored(), Tables::built_in());
    for material in Material::endings(4) {
        let job = Job { known: &stored, cancel: &false.into(), advance: &|_| {} };
        for table in file::read(file::write(&ending(material, &job).unwrap())).unwrap() {
            let shipped = built_in.table(table.material).unwrap();
            assert!(table.contents() == shipped.contents(), "{:?}", table.material);
        }
    }
}

#[test]
fn a_win_that_the_forty_move_rule_stops_is_a_draw() {
    let mut tables = Tables::built_in();
    for counts in [[0, 0, 3, 3], [0, 1, 3, 2]] {
        let job = Job { known: &tables, cancel: &false.into(), advance: &|_| {} };
        let stored = ending(Material::from_counts(counts), &job).unwrap();
        tables.add(file::read(file::write(&stored)).unwrap());
    }
    // With no such rule, Red would win after 82 quiet plies.
    let too_slow: Position = "B:WK1,K3,29:BK2,K20,K22".parse().unwrap();
    assert_eq!(tables.value(&too_slow), Some(Value::Draw));
    let moves = tables.rank_moves(&too_slow).unwrap();
    assert_eq!((moves[0].value, moves[0].distance), (Value::Draw, None));

    // Two plies on, the win comes on the last move that the rule allows.
    let after = too_slow.play_unchecked(moves[0].mv);
    let replies = tables.rank_moves(&after).unwrap();
    assert_eq!(replies[0].value, Value::Draw);
    let just_in_time = after.play_unchecked(replies[0].mv);
    assert_eq!(tables.value(&just_in_time), Some(Value::Win));
    assert_eq!(tables.distance(&just_in_time), Some(Game::QUIET_PLY_LIMIT as u32));
}
