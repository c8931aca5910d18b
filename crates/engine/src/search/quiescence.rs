//! Quiescence search: once the depth is used up, captures are played out, and only a quiet position
//! is evaluated. Captures are compulsory, so there is no "stand pat".

use checkers_endgames::Value;
use checkers_rules::{MoveList, Position};

use super::Worker;
use crate::endings;
use crate::score::{INFINITY, Points, TABLE_PIECE, TABLE_WIN, WIN};

impl Worker<'_> {
    #[inline(always)]
    pub(super) fn quiescence(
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
        } else if !position.can_step() {
            ply as Points - WIN
        } else if let Some(points) = self.probe_tables(position, ply) {
            points
        } else {
            self.static_evaluation(position, ply)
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
            self.evaluations.prefetch(self.path.key(ply + 1));
            self.lines[ply + 1].clear();
            best = best.max(-self.quiescence(&next, -beta, -alpha, ply + 1));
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
    pub(super) fn static_evaluation(&mut self, position: &Position, ply: usize) -> Points {
        const WHOLE: Points = 128;
        let share = WHOLE - self.path.quiet_plies(ply) as Points;
        let key = self.path.key(ply);
        let points = match self.evaluations.get(key) {
            Some(points) => points,
            None => self.evaluations.put(key, self.evaluator.evaluate(position)),
        };
        points * share / WHOLE
    }

    /// What the tables know. A win that keeps more pieces is preferred, and then a nearer one.
    #[inline(always)]
    pub(super) fn probe_tables(&mut self, position: &Position, ply: usize) -> Option<Points> {
        let tables = self.tables.filter(|tables| position.occupied().len() <= tables.reach())?;
        // A look-up in the larger tables is slow, and most positions are met again.
        let key = self.path.key(ply);
        let result = match self.probes.get(key) {
            Some(result) => result,
            None => match endings::value_within_the_rules(tables, position)? {
                Value::Win => self.probes.put(key, 1),
                Value::Draw => self.probes.put(key, 0),
                Value::Loss => self.probes.put(key, -1),
            },
        };
        let margin = TABLE_PIECE * position.lead(position.turn());
        Some(if result == 0 { 0 } else { margin + result * (TABLE_WIN - ply as Points) })
    }
}
