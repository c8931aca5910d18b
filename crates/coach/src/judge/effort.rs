//! How hard the judge looks.

use checkers_engine::Score;

/// An estimate this near to level is not going to turn into a win for either side.
const LEVEL_POINTS: i32 = 20;

/// It is counted in nodes, so an answer is the same on any machine with the same tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// A glance, which every other search is a multiple or a fraction of.
    pub(crate) nodes: u64,
    pub(crate) is_deep: bool,
    /// Whether even a level score is in doubt.
    expects_a_win: bool,
}

impl Effort {
    /// For hints, coach mode, the result card and a review's quick pass.
    pub const USUAL: Effort = Effort::of(120_000);
    /// For a verdict that ends an attempt: in a puzzle, a problem or a drill.
    pub const DEEP: Effort = Effort::USUAL.deep();

    /// Like the usual one, with a glance of another size.
    pub const fn of(nodes: u64) -> Effort {
        Effort { nodes, is_deep: false, expects_a_win: false }
    }

    /// One that trusts no glance, and goes on while a result is in doubt.
    #[must_use]
    pub const fn deep(self) -> Effort {
        Effort { is_deep: true, ..self }
    }

    /// For a position that somebody says is won, though it may look level.
    #[must_use]
    pub(crate) const fn expecting_a_win(self, expects_a_win: bool) -> Effort {
        Effort { expects_a_win, ..self }
    }

    /// The search that an answer rests on.
    pub(crate) const fn full(self) -> u64 {
        self.nodes * if self.is_deep { 5 } else { 3 }
    }

    /// The longer search that follows, if the full one gave this score.
    pub(crate) fn further(self, score: Score) -> Option<u64> {
        let least = if self.expects_a_win { 0 } else { LEVEL_POINTS };
        let is_in_doubt = !score.is_proved()
            && (least..Score::CLEAR_WIN.points()).contains(&score.points().abs());
        (self.is_deep && is_in_doubt).then_some(self.nodes * 32)
    }
}
