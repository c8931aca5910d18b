//! Searching the root's moves ever deeper.

use std::sync::atomic::Ordering::Relaxed;

use checkers_rules::{Move, Position};

use super::Worker;
use crate::score::{INFINITY, Points, WIN, is_proved};
use crate::{Analysis, Line, Score};

const MAX_DEPTH: u8 = 100;
const FIRST_WINDOW: Points = 12;

#[derive(Clone)]
struct Candidate {
    /// Up to date only for the candidates at the front.
    points: Points,
    line: Vec<Move>,
}

impl Worker<'_> {
    /// A helper works `ahead` plies beyond the others, since at their depth it would repeat them.
    pub(super) fn deepen(
        &mut self,
        position: &Position,
        moves: &[Move],
        lines: usize,
        ahead: u8,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let shared = self.budget.shared;
        let mut candidates: Vec<Candidate> =
            moves.iter().map(|&mv| Candidate { points: -INFINITY, line: vec![mv] }).collect();
        let mut analysis = Analysis::default();
        let deepest = shared.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        for depth in 1..=deepest {
            let is_covered = ahead > 0 && depth <= shared.depth.load(Relaxed) + ahead;
            if is_covered && depth > 1 && depth < deepest {
                continue;
            }
            if lines == 1 {
                self.aspire(position, &mut candidates, depth.into());
            } else {
                self.rank(position, &mut candidates, lines, depth.into(), -INFINITY, INFINITY);
            }
            let is_whole = !self.budget.is_spent();
            let may_go_on = self.budget.check();
            // Half a depth may find a better move, but it cannot rank several.
            if is_whole || lines == 1 {
                analysis.lines = candidates[..lines].iter().map(Candidate::to_line).collect();
            }
            if is_whole {
                (analysis.depth, analysis.nodes) = (depth, shared.nodes());
                analysis.time = shared.elapsed();
                shared.depth.fetch_max(depth, Relaxed);
                progress(&analysis);
            }
            let is_settled = |best: &Candidate| WIN - best.points.abs() < Points::from(depth) / 2;
            if !may_go_on
                || shared.has_passed(shared.limits.soft_time)
                || candidates[..lines].iter().all(is_settled)
            {
                break;
            }
        }
        analysis
    }

    /// Finds the best move within a window around the last score, widening it as needed.
    fn aspire(&mut self, position: &Position, candidates: &mut [Candidate], depth: i32) {
        let guess = candidates[0].points;
        let mut width = if depth < 4 || is_proved(guess) { 2 * INFINITY } else { FIRST_WINDOW };
        let (mut alpha, mut beta) = ((guess - width).max(-INFINITY), (guess + width).min(INFINITY));
        loop {
            let points = self.rank(position, candidates, 1, depth, alpha, beta);
            width = (2 * width).min(2 * INFINITY);
            if self.budget.is_spent() {
                return;
            } else if points <= alpha {
                alpha = (points - width).max(-INFINITY);
            } else if points >= beta {
                beta = (points + width).min(INFINITY);
            } else {
                return;
            }
        }
    }

    /// Moves the best `lines` candidates to the front, in order, and returns the best score.
    fn rank(
        &mut self,
        position: &Position,
        candidates: &mut [Candidate],
        lines: usize,
        depth: i32,
        floor: Points,
        beta: Points,
    ) -> Points {
        let (mut alpha, mut best) = (floor, -INFINITY);
        for index in 0..candidates.len() {
            let mv = candidates[index].line[0];
            let next = self.path.play(0, position, mv);
            let points = if index < lines {
                -self.search(&next, -beta, -alpha, depth - 1, 1)
            } else {
                let reduction = i32::from(depth >= 4 && index >= lines + 2 && !mv.is_capture());
                self.search_later_move(&next, alpha, beta, depth - 1, reduction, 1)
            };
            if self.budget.is_spent() {
                break;
            }
            best = best.max(points);
            if points <= alpha {
                continue;
            }
            let line = std::iter::once(mv).chain(self.lines[1].iter().copied()).collect();
            candidates[index] = Candidate { points, line };
            let ranked = &candidates[..index.min(lines - 1)];
            let place = ranked.iter().take_while(|better| better.points >= points).count();
            candidates[place..=index].rotate_right(1);
            if points >= beta {
                break;
            }
            if index + 1 >= lines {
                alpha = candidates[lines - 1].points;
            }
        }
        best
    }
}

impl Candidate {
    fn to_line(&self) -> Line {
        Line { score: Score::from_points(self.points), moves: self.line.clone() }
    }
}
