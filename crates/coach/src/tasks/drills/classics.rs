//! The endings that every club player knows.

use std::sync::LazyLock;

use super::{Drill, Goal};

#[derive(Clone, Debug)]
pub struct Classic {
    /// In kebab-case. It is stored with the player's progress, and never changes.
    pub name: &'static str,
    pub title: &'static str,
    pub drill: Drill,
}

#[rustfmt::skip]
const CLASSICS: [(&str, &str, Goal, &str); 9] = [
    ("two-kings-against-one", "Two kings against one", Goal::Win, "W:WK6,K9:BK15"),
    ("one-king-holds-two", "One king holds two", Goal::Hold, "W:WK18:BK29,K30"),
    ("three-kings-single-corner", "Three against two: the single corner", Goal::Win, "W:WK13,K14,K15:BK21,K22"),
    ("three-kings-double-corner", "Three against two: one double corner", Goal::Win, "W:WK18,K19,K20:BK27,K28"),
    ("three-kings-both-corners", "Three against two: both double corners", Goal::Win, "W:WK10,K15,K19:BK9,K27"),
    ("paynes-single-corner-win", "Payne's single-corner win", Goal::Win, "W:WK26,K27:B21,K25"),
    ("first-position", "First Position", Goal::Win, "W:WK19,K23:B12,K28"),
    ("first-position-man-at-home", "First Position, with the man at home", Goal::Win, "W:WK19,K23:B4,K28"),
    ("first-position-defence", "First Position: the defence", Goal::Hold, "B:WK19,K23:B12,K28"),
];

/// From the easiest to the hardest.
pub fn classics() -> &'static [Classic] {
    static ALL: LazyLock<[Classic; CLASSICS.len()]> = LazyLock::new(|| {
        CLASSICS.map(|(name, title, goal, fen)| {
            let start = fen.parse().expect("a test plays every classic ending");
            Classic { name, title, drill: Drill::new(start, goal) }
        })
    });
    &*ALL
}
