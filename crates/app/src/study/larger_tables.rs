//! Which of the tables that can be built would settle a position.

use checkers_endgames::{Set, Tables};
use checkers_rules::{Move, Position};

use crate::endgames::TableSet;

/// Nothing if `built` settle it already, or if none would.
pub fn settling(built: &Tables, position: &Position) -> Option<TableSet> {
    let would_do = |sets: &[Set]| is_settled(built, sets, position);
    if would_do(&[]) {
        None
    } else if would_do(&[Set::Six]) {
        Some(TableSet::Six)
    } else {
        would_do(&[Set::Six, Set::Seven]).then_some(TableSet::Seven)
    }
}

/// Whether the tables hold it, or else every position that its compulsory captures lead to.
fn is_settled(built: &Tables, sets: &[Set], position: &Position) -> bool {
    let is_settled_after =
        |&mv: &Move| mv.is_capture() && is_settled(built, sets, &position.play_unchecked(mv));
    built.value(position).is_some()
        || Set::holding(position).is_some_and(|set| sets.contains(&set))
        || position.legal_moves().iter().all(is_settled_after)
}
