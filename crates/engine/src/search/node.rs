//! The search of one position below the root.

use checkers_rules::{Game, Move, MoveList, Position};

use super::Worker;
use super::ordering::Queue;
use super::table::{Bound, Entry};
use crate::score::{MAX_PLY, Points, WIN, is_proved};

/// Beyond this ply only captures are searched, and a game has at most 23 of them.
const LAST_FULL_PLY: usize = MAX_PLY - 24;

impl Worker<'_> {
    /// The worth of the position at `ply` of the path: exact if it lies between `alpha` and
    /// `beta`, and otherwise a bound.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        position: &Position,
        alpha: Points,
        beta: Points,
        depth: i32,
        ply: usize,
    ) -> Points {
        self.lines[ply].clear();
        if self.path.is_drawn(ply, position) {
            return 0;
        }
        // At the horizon, a side that is threatened gets one more ply to deal with it.
        let goes_on =
            depth > 0 || depth == 0 && !position.must_capture() && position.pass().must_capture();
        if !goes_on || ply >= LAST_FULL_PLY {
            return self.search_horizon(position, alpha, beta, ply);
        }
        self.instructions.run(
            #[inline(always)]
            move || self.search_node(position, alpha, beta, depth, ply),
        )
    }

    /// The worth, to the side that made it, of a move that is expected to be no better than
    /// `alpha`. It is searched fully only when cheaper searches fail to show that.
    #[inline(always)]
    pub(super) fn search_later_move(
        &mut self,
        next: &Position,
        alpha: Points,
        beta: Points,
        depth: i32,
        reduction: i32,
        ply: usize,
    ) -> Points {
        let mut points = -self.search(next, -alpha - 1, -alpha, depth - reduction, ply);
        if points > alpha && reduction > 0 {
            points = -self.search(next, -alpha - 1, -alpha, depth, ply);
        }
        if points > alpha && points < beta {
            points = -self.search(next, -beta, -alpha, depth, ply);
        }
        points
    }

    /// Tries each way of answering without the moves, and then searches them.
    #[inline(always)]
    fn search_node(
        &mut self,
        position: &Position,
        alpha: Points,
        beta: Points,
        depth: i32,
        ply: usize,
    ) -> Points {
        if !self.budget.take_node() {
            return 0;
        }
        let (is_principal, is_quiet) = (beta - alpha > 1, !position.must_capture());
        if is_quiet {
            self.table.prefetch(self.path.key(ply));
            if position.count_moves() == 0 {
                return ply as Points - WIN;
            }
        } else if let [capture] = *position.legal_moves() {
            // A forced capture costs no depth, and is quicker played than looked up.
            let next = self.path.play(ply, position, capture);
            let points = -self.search(&next, -beta, -alpha, depth, ply + 1);
            if is_principal {
                self.extend_line(ply, capture);
            }
            return points;
        }
        // No win from here can be quicker than one already found.
        if alpha >= WIN - ply as Points {
            return alpha;
        }
        if let Some(points) = self.probe(position, ply) {
            return points;
        }

        // Judging first gives the table's entry time to arrive from memory.
        let may_prune = !is_principal && is_quiet && !is_proved(beta);
        let judged = may_prune.then(
            #[inline(always)]
            || self.judge(position, ply),
        );
        let entry = self.table.get(self.path.key(ply), ply);
        if let Some(entry) = entry
            && !is_principal
            && entry.depth >= depth
            && entry.settles(alpha, beta)
            && self.path.quiet_plies(ply) < Game::QUIET_PLY_LIMIT - 10
        {
            return entry.points;
        }
        if let Some(judged) = judged {
            let searched = entry.filter(|e| !is_proved(e.points) && e.settles(judged, judged));
            let standing = searched.map_or(judged, |entry| entry.points);
            if let Some(points) = self.prune(position, standing, beta, depth, ply) {
                return points;
            }
        }
        self.search_moves(position, alpha, beta, depth, ply, entry)
    }

    /// A score above `beta`, when the position stands so far above it that a shallower look will
    /// do. Passing would tell nothing, because checkers is full of zugzwang.
    #[inline(always)]
    fn prune(
        &mut self,
        position: &Position,
        standing: Points,
        beta: Points,
        depth: i32,
        ply: usize,
    ) -> Option<Points> {
        if depth <= 4 && standing >= beta + 15 + 10 * depth {
            return Some(standing);
        }
        if depth < 3 || standing < beta - 20 {
            return None;
        }
        let margin = 10 + 4 * depth;
        let points = self.search(position, beta + margin - 1, beta + margin, depth * 2 / 5, ply);
        (points >= beta + margin).then(|| if is_proved(points) { points } else { points - margin })
    }

    #[inline(always)]
    fn search_moves(
        &mut self,
        position: &Position,
        mut alpha: Points,
        beta: Points,
        mut depth: i32,
        ply: usize,
        entry: Option<Entry>,
    ) -> Points {
        let (is_principal, recent) = (beta - alpha > 1, self.path.recent(ply));
        let mut moves = MoveList::default();
        position.fill_moves(&mut moves);
        let has_choice = moves.len() > 1;
        let remembered = entry.map_or(Entry::NO_MOVE, |entry| entry.best);
        // A position that no earlier depth found a move for is seldom important.
        if has_choice && depth >= 4 && remembered == Entry::NO_MOVE {
            depth -= 1;
        }
        let mut queue = Queue::new();
        for (place, &mv) in moves.iter().enumerate() {
            let promise = self.history.promise(position, mv, recent);
            queue.push(place, if place == remembered { Queue::FIRST } else { promise });
        }
        // A forced move costs no depth, nor does the only good one.
        let is_forced = !has_choice
            || entry.is_some_and(
                #[inline(always)]
                |entry| self.is_only_move(position, &moves, entry, depth, ply),
            );

        let mut best =
            Entry { points: ply as Points - WIN, bound: Bound::Upper, depth, best: Entry::NO_MOVE };
        let mut tried = 0;
        while let Some(place) = queue.pop() {
            let mv = moves[place];
            let next = self.path.play(ply, position, mv);
            let points = if tried == 0 {
                -self.search(&next, -beta, -alpha, depth - i32::from(!is_forced), ply + 1)
            } else {
                let reduction = reduction(mv, &next, depth, tried, is_principal);
                self.search_later_move(&next, alpha, beta, depth - 1, reduction, ply + 1)
            };
            if self.budget.is_spent() {
                return 0;
            }
            tried += 1;
            best.points = best.points.max(points);
            if points <= alpha {
                continue;
            }
            (alpha, best.best, best.bound) = (points, place, Bound::Exact);
            if is_principal {
                self.extend_line(ply, mv);
            }
            if points >= beta {
                best.bound = Bound::Lower;
                if has_choice {
                    let bonus = 120 * depth.min(10);
                    self.history.credit(position, mv, recent, bonus);
                    for earlier in queue.earlier() {
                        self.history.credit(position, moves[earlier], recent, -bonus);
                    }
                }
                break;
            }
        }
        self.table.put(self.path.key(ply), ply, best);
        best.points
    }

    /// Whether a shallow search finds every other move well short of the remembered one.
    #[inline(always)]
    fn is_only_move(
        &mut self,
        position: &Position,
        moves: &[Move],
        entry: Entry,
        depth: i32,
        ply: usize,
    ) -> bool {
        let is_trusted = entry.bound != Bound::Upper && entry.depth >= depth - 3;
        if depth < 5 || !is_trusted || entry.best >= moves.len() || is_proved(entry.points) {
            return false;
        }
        let near = entry.points - 25;
        for (place, &mv) in moves.iter().enumerate() {
            if place != entry.best {
                let next = self.path.play(ply, position, mv);
                if -self.search(&next, -near, 1 - near, (depth - 3) / 2, ply + 1) >= near {
                    return false;
                }
            }
        }
        true
    }

    pub(super) fn extend_line(&mut self, ply: usize, mv: Move) {
        let (here, deeper) = self.lines.split_at_mut(ply + 1);
        here[ply].clear();
        here[ply].push(mv);
        here[ply].extend_from_slice(&deeper[0]);
    }
}

/// How many plies less a move is searched when `tried` others came before it.
#[inline(always)]
fn reduction(mv: Move, next: &Position, depth: i32, tried: u32, is_principal: bool) -> i32 {
    if mv.is_capture() || depth < 3 || tried < 2 {
        return 0;
    }
    let lateness = (5 + depth.ilog2() * (tried + 1).ilog2()) as i32 / 4;
    // The forced capture gives a sacrifice its ply back.
    (lateness + i32::from(next.must_capture()) - i32::from(is_principal)).min(depth - 1)
}
