//! Pruning, extensions and reductions: which lines are searched less, and which more.
//!
//! There is no null-move pruning. Passing would tell nothing, because checkers is full of
//! zugzwang: positions in which any move is worse than none.

use checkers_rules::{Move, Position};

use super::Worker;
use super::depth::Depth;
use super::table::{Bound, Entry};
use crate::score::{Points, is_proved};

/// Reverse futility pruning: whether a position near the horizon stands so far above `beta` that
/// the few plies left are unlikely to bring it down.
#[inline(always)]
pub(super) fn is_reverse_futile(standing: Points, beta: Points, depth: Depth) -> bool {
    let margin = 15 + 10 * depth.plies();
    depth <= Depth(4) && standing >= beta + margin
}

/// Late-move reduction: how much less a move is searched when `tried` others came before it.
#[inline(always)]
pub(super) fn late_move_reduction(
    mv: Move,
    next: &Position,
    depth: Depth,
    tried: u32,
    is_principal: bool,
) -> Depth {
    if mv.is_capture() || depth < Depth(3) || tried < 2 {
        return Depth::ZERO;
    }
    let quarter_plies = 5 + depth.plies().ilog2() * (tried + 1).ilog2();
    let for_lateness = Depth(quarter_plies as i32 / 4);
    // The forced capture gives a sacrifice its ply back.
    let for_sacrifice = Depth::one_if(next.must_capture());
    let reduction = for_lateness + for_sacrifice - Depth::one_if(is_principal);
    reduction.min(depth - Depth::ONE)
}

impl Worker<'_> {
    /// ProbCut: a score above `beta`, if a shallow search beats `beta` by so much that the full
    /// one probably would too.
    #[inline(always)]
    pub(super) fn probcut(
        &mut self,
        position: &Position,
        standing: Points,
        beta: Points,
        depth: Depth,
        ply: usize,
    ) -> Option<Points> {
        if depth < Depth(3) || standing < beta - 20 {
            return None;
        }
        let margin = 10 + 4 * depth.plies();
        let raised_beta = beta + margin;
        let shallow = Depth(depth.plies() * 2 / 5);
        let points = self.search(position, raised_beta - 1, raised_beta, shallow, ply);
        if points < raised_beta {
            return None;
        }
        Some(if is_proved(points) { points } else { points - margin })
    }

    /// The test for a singular extension: whether a shallow search finds every other move well
    /// short of the table's.
    #[inline(always)]
    pub(super) fn is_singular(
        &mut self,
        position: &Position,
        moves: &[Move],
        entry: Entry,
        depth: Depth,
        ply: usize,
    ) -> bool {
        let is_trusted = entry.bound != Bound::Upper && entry.depth >= depth - Depth(3);
        if depth < Depth(5) || !is_trusted || entry.best >= moves.len() || is_proved(entry.points) {
            return false;
        }
        let singular_beta = entry.points - 25;
        let shallow = Depth((depth.plies() - 3) / 2);
        for (place, &mv) in moves.iter().enumerate() {
            if place != entry.best {
                let next = self.path.play(ply, position, mv);
                let points =
                    -self.search(&next, -singular_beta, 1 - singular_beta, shallow, ply + 1);
                if points >= singular_beta {
                    return false;
                }
            }
        }
        true
    }
}
