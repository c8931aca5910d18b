//! Which moves to try first, learned from those that caused cut-offs.

use checkers_rules::{Move, Position};

/// A step is named by its side, its square and its direction; a capture shares a step's name.
const MOVE_NAMES: usize = 256;
const HISTORY_LIMIT: i32 = 1 << 13;

#[inline(always)]
pub(super) fn name(position: &Position, mv: Move) -> u8 {
    let (from, to) = (mv.from().index(), mv.to().index());
    let direction = usize::from(to > from) << 1 | to & 1;
    ((position.turn() as usize) << 7 | from << 2 | direction) as u8
}

pub(super) struct History {
    alone: [i16; MOVE_NAMES],
    /// By a move one or two plies before. The sides' names differ, so one table holds both.
    following: Vec<[i16; MOVE_NAMES]>,
}

impl Default for History {
    fn default() -> History {
        History { alone: [0; MOVE_NAMES], following: vec![[0; MOVE_NAMES]; MOVE_NAMES] }
    }
}

impl History {
    /// How promising a move is after the two moves named in `recent`.
    #[inline(always)]
    pub fn promise(&self, position: &Position, mv: Move, recent: [u8; 2]) -> i32 {
        let name = usize::from(name(position, mv));
        let following = |earlier: u8| i32::from(self.following[usize::from(earlier)][name]);
        let history = i32::from(self.alone[name]) + following(recent[0]) + following(recent[1]);
        if !mv.is_capture() {
            return history;
        }
        let haul = 2 * mv.captured().len() + (mv.captured() & position.kings()).len();
        history + haul as i32 * HISTORY_LIMIT
    }

    /// Rewards a move, or with a negative bonus blames it.
    #[inline(always)]
    pub fn credit(&mut self, position: &Position, mv: Move, recent: [u8; 2], bonus: i32) {
        let name = usize::from(name(position, mv));
        let nudge = |count: &mut i16| {
            *count += (bonus - i32::from(*count) * bonus.abs() / HISTORY_LIMIT) as i16;
        };
        nudge(&mut self.alone[name]);
        for earlier in recent {
            nudge(&mut self.following[usize::from(earlier)][name]);
        }
    }
}

/// A position's moves by their places in its list, handed out from the most promising down.
pub(super) struct Queue {
    /// Promise in the high bits and place in the low seven.
    ranked: [i32; Queue::CAPACITY],
    len: usize,
    taken: usize,
}

impl Queue {
    /// More than any promise.
    pub const FIRST: i32 = 1 << 20;
    /// The most moves that a position can have.
    const CAPACITY: usize = 68;

    #[inline(always)]
    pub fn new() -> Queue {
        Queue { ranked: [0; Queue::CAPACITY], len: 0, taken: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, place: usize, promise: i32) {
        self.ranked[self.len] = promise << 7 | place as i32;
        self.len += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        let (first, rest) = self.ranked[self.taken..self.len].split_first_mut()?;
        let mut best = *first;
        for other in rest {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        *first = best;
        self.taken += 1;
        Some(best as usize & 127)
    }

    /// The places handed out before the latest.
    #[inline(always)]
    pub fn earlier(&self) -> impl Iterator<Item = usize> {
        self.ranked[..self.taken.saturating_sub(1)].iter().map(|&ranked| ranked as usize & 127)
    }
}
