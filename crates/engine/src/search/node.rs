//! The search of one position below the root.

use checkers_endgames::Value;
use checkers_rules::{Game, Move, MoveList, Position};

use super::Worker;
use super::ordering::Queue;
use super::table::{Bound, Entry};
use crate::endings;
use crate::score::{INFINITY, MAX_PLY, Points, TABLE_WIN, WIN, is_proved};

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
            0
        } else if depth <= 0 || ply >= MAX_PLY - 24 {
            self.search_horizon(position, alpha, beta, ply)
        } else {
            self.table.prefetch(self.path.key(ply));
            self.instructions.run(
                #[inline(always)]
                move || self.search_moves(position, alpha, beta, depth, ply),
            )
        }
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

    #[inline(always)]
    fn search_moves(
        &mut self,
        position: &Position,
        mut alpha: Points,
        beta: Points,
        depth: i32,
        ply: usize,
    ) -> Points {
        if !self.budget.take_node() {
            return 0;
        }
        let is_principal = beta - alpha > 1;
        let mut moves = MoveList::default();
        position.fill_moves(&mut moves);
        let Some(first) = moves.first() else { return ply as Points - WIN };
        let is_quiet = !first.is_capture();

        // No win from here can be quicker than one already found.
        if alpha >= WIN - ply as Points {
            return alpha;
        }

        // Recall an earlier search.
        let key = self.path.key(ply);
        let entry = self.table.get(key, ply);
        if let Some(entry) = entry
            && !is_principal
            && entry.depth >= depth
            && entry.settles(alpha, beta)
            && self.path.quiet_plies(ply) < Game::QUIET_PLY_LIMIT - 10
        {
            return entry.points;
        }

        if let Some(points) = self.probe(position, ply) {
            return points;
        }

        // Trust a shallow search that is far above beta.
        if !is_principal && is_quiet && depth >= 3 && !is_proved(beta) {
            let margin = 10 + 5 * depth;
            let raised = beta + margin;
            let points = self.search(position, raised - 1, raised, depth * 2 / 5, ply);
            if points >= raised {
                return if is_proved(points) { points } else { points - margin };
            }
        }

        let recent = self.path.recent(ply);
        let remembered = entry.map_or(Entry::NO_MOVE, |entry| entry.best);
        let mut queue = Queue::new();
        for (place, &mv) in moves.iter().enumerate() {
            let promise = self.history.promise(position, mv, recent);
            queue.push(place, if place == remembered { 1 << 20 } else { promise });
        }

        // A forced move costs no depth.
        let next_depth = depth - i32::from(moves.len() > 1);
        let mut best =
            Entry { points: -INFINITY, bound: Bound::Upper, depth, best: Entry::NO_MOVE };
        let mut tried = 0;
        while let Some(place) = queue.pop() {
            let mv = moves[place];
            let next = self.path.play(ply, position, mv);
            let points = if tried == 0 {
                -self.search(&next, -beta, -alpha, next_depth, ply + 1)
            } else {
                let reduction = if is_quiet { reduction(depth, tried, is_principal) } else { 0 };
                self.search_later_move(&next, alpha, beta, next_depth, reduction, ply + 1)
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
                if moves.len() > 1 {
                    let bonus = (120 * depth).min(1200);
                    self.history.credit(position, mv, recent, bonus);
                    for earlier in queue.earlier() {
                        self.history.credit(position, moves[earlier], recent, -bonus);
                    }
                }
                break;
            }
        }
        self.table.put(key, ply, best);
        best.points
    }

    /// Plays out the captures, since a position cannot be judged while one is pending.
    #[inline(always)]
    fn search_horizon(
        &mut self,
        position: &Position,
        alpha: Points,
        beta: Points,
        ply: usize,
    ) -> Points {
        if !self.budget.take_node() {
            0
        } else if position.must_capture() {
            self.instructions.run(
                #[inline(always)]
                move || self.search_captures(position, alpha, beta, ply),
            )
        } else {
            self.judge(position, ply)
        }
    }

    #[inline(always)]
    fn search_captures(
        &mut self,
        position: &Position,
        mut alpha: Points,
        beta: Points,
        ply: usize,
    ) -> Points {
        let is_principal = beta - alpha > 1;
        let mut moves = MoveList::default();
        position.fill_moves(&mut moves);
        let mut best = -INFINITY;
        for &mv in moves.iter() {
            let next = self.path.play(ply, position, mv);
            self.lines[ply + 1].clear();
            best = best.max(-self.search_horizon(&next, -beta, -alpha, ply + 1));
            if best > alpha {
                alpha = best;
                if is_principal {
                    self.extend_line(ply, mv);
                }
                if best >= beta {
                    break;
                }
            }
        }
        best
    }

    /// The evaluation, which fades as the 40-move count runs out so that a lead is pressed.
    #[inline(always)]
    fn judge(&mut self, position: &Position, ply: usize) -> Points {
        if position.count_moves() == 0 {
            return ply as Points - WIN;
        }
        if let Some(points) = self.probe(position, ply) {
            return points;
        }
        self.evaluator.evaluate(position) * (128 - self.path.quiet_plies(ply) as Points) / 128
    }

    /// What the tables know. A win that keeps more pieces is preferred, and then a nearer one.
    #[inline(always)]
    fn probe(&self, position: &Position, ply: usize) -> Option<Points> {
        let tables =
            self.tables.filter(|tables| position.occupied().len() <= tables.max_pieces())?;
        let (win, margin) = (TABLE_WIN - ply as Points, 200 * endings::lead(position));
        Some(match tables.value(position)? {
            Value::Win => margin + win,
            Value::Draw => 0,
            Value::Loss => margin - win,
        })
    }

    fn extend_line(&mut self, ply: usize, mv: Move) {
        let (here, deeper) = self.lines.split_at_mut(ply + 1);
        here[ply].clear();
        here[ply].push(mv);
        here[ply].extend_from_slice(&deeper[0]);
    }
}

/// How many plies less a quiet move is searched when `tried` others came before it.
#[inline(always)]
fn reduction(depth: i32, tried: i32, is_principal: bool) -> i32 {
    if depth < 3 || tried < 2 {
        return 0;
    }
    let plies = 1 + (depth.ilog2() * tried.ilog2()) as i32 / 3 - i32::from(is_principal);
    plies.min(depth - 2)
}
