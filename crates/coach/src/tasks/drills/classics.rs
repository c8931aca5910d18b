//! The endings that every club player knows.

use std::sync::LazyLock;

use checkers_words::{Phrase, phrase};

use super::{Drill, Goal};

#[derive(Clone, Debug)]
pub struct Classic {
    /// In kebab-case. It is stored with the player's progress, and never changes.
    pub name: &'static str,
    pub title: Phrase,
    pub drill: Drill,
}

#[rustfmt::skip]
static CLASSICS: LazyLock<[Classic; 9]> = LazyLock::new(|| [
    classic("two-kings-against-one", phrase!("drills-two-kings-against-one"), Goal::Win, "W:WK6,K9:BK15"),
    classic("one-king-holds-two", phrase!("drills-one-king-holds-two"), Goal::Hold, "W:WK18:BK29,K30"),
    classic("three-kings-single-corner", phrase!("drills-three-kings-single-corner"), Goal::Win, "W:WK13,K14,K15:BK21,K22"),
    classic("three-kings-double-corner", phrase!("drills-three-kings-double-corner"), Goal::Win, "W:WK18,K19,K20:BK27,K28"),
    classic("three-kings-both-corners", phrase!("drills-three-kings-both-corners"), Goal::Win, "W:WK10,K15,K19:BK9,K27"),
    classic("paynes-single-corner-win", phrase!("drills-paynes-single-corner-win"), Goal::Win, "W:WK26,K27:B21,K25"),
    classic("first-position", phrase!("drills-first-position"), Goal::Win, "W:WK19,K23:B12,K28"),
    classic("first-position-man-at-home", phrase!("drills-first-position-man-at-home"), Goal::Win, "W:WK19,K23:B4,K28"),
    classic("first-position-defence", phrase!("drills-first-position-defence"), Goal::Hold, "B:WK19,K23:B12,K28"),
]);

fn classic(name: &'static str, title: Phrase, goal: Goal, fen: &str) -> Classic {
    let start = fen.parse().expect("a test plays every classic ending");
    Classic { name, title, drill: Drill::new(start, goal) }
}

/// From the easiest to the hardest.
pub fn classics() -> &'static [Classic] {
    &*CLASSICS
}
