//! The ladder of opponents.

use std::time::Duration;

use crate::Limits;
use crate::score::Points;

/// One of ten opponents, from a beginner to full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// How a level falls short. It errs as a person does: it cannot see far, it misjudges quiet
/// positions, and a beginner may not look at the reply at all.
#[derive(Clone, Copy)]
pub(crate) struct Handicap {
    pub depth: u8,
    pub nodes: u64,
    /// The most by which it misjudges a position.
    pub misjudgement: Points,
    /// The chance that it moves without looking at the reply.
    pub oversight: f64,
    /// Whether it judges with the network, and not by rules of thumb.
    pub has_learned: bool,
}

impl Handicap {
    /// Whether it looks at the reply, yet misjudges enough to think a piece well lost.
    pub fn needs_care(&self) -> bool {
        self.oversight == 0.0 && self.misjudgement >= 15
    }
}

const fn handicap(depth: u8, nodes: u64, misjudgement: Points, oversight: f64) -> Handicap {
    Handicap { depth, nodes, misjudgement, oversight, has_learned: false }
}

const fn learned(depth: u8, nodes: u64, misjudgement: Points) -> Handicap {
    Handicap { has_learned: true, ..handicap(depth, nodes, misjudgement, 0.0) }
}

/// `lab ladder` measures them, and `docs/levels.md` has its figures.
const HANDICAPS: [Handicap; 9] = [
    handicap(1, 100, 90, 0.36),
    handicap(1, 100, 85, 0.14),
    handicap(1, 200, 78, 0.0),
    handicap(2, 400, 95, 0.0),
    handicap(2, 400, 47, 0.0),
    handicap(3, 600, 32, 0.0),
    handicap(5, 1_500, 20, 0.0),
    learned(4, 1_500, 52),
    learned(10, 15_000, 14),
];

const RATINGS: [u16; 10] = [500, 750, 950, 1200, 1400, 1550, 1800, 2050, 2450, 2850];

impl Level {
    pub const FULL_STRENGTH: Level = Level(10);

    /// The level with this number, if it is in 1–10.
    pub const fn new(number: u8) -> Option<Level> {
        match number {
            1..=10 => Some(Level(number)),
            _ => None,
        }
    }

    /// From the weakest to the strongest.
    pub fn all() -> impl Iterator<Item = Level> {
        (1..=Level::FULL_STRENGTH.0).map(Level)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its Elo rating on this ladder, which is no federation's.
    pub const fn rating(self) -> u16 {
        RATINGS[self.0 as usize - 1]
    }

    /// How long it may think when nobody says.
    pub fn usual_limits(self) -> Limits {
        Limits {
            soft_time: self.handicap().is_none().then_some(Duration::from_secs(1)),
            ..Limits::time(Duration::from_millis(1800))
        }
    }

    pub(crate) fn handicap(self) -> Option<Handicap> {
        HANDICAPS.get(usize::from(self.0) - 1).copied()
    }

    /// For how many plies of a game it may use the book.
    pub(crate) fn book_plies(self) -> usize {
        match self.0 {
            ..=4 => 0,
            5..=9 => 2 * usize::from(self.0 - 4),
            _ => usize::MAX,
        }
    }

    /// Below this a level lets a child who is ahead finish, and may not finish itself.
    pub(crate) fn knows_endings(self) -> bool {
        self.0 >= 5
    }
}
