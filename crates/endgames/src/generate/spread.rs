//! Retrograde analysis of one tile: what the exits decide spreads back along kings' moves.
//!
//! A king's move changes the mover's row and keeps the opponent's lane, so it is taken back for a
//! whole row of positions at once. The other side's moves need the matrix transposed. The ply at
//! which a position is decided is its distance, and what the 40-move rule stops first is drawn.

use checkers_rules::Game;

use super::exits::Exits;
use super::matrix::{Matrix, each_lane, is_empty, update};
use super::{Job, Stopped};

/// Below one position in so many, moving each bit is quicker than transposing them all.
const SPARSE: usize = 64;

/// One side to move in a tile.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub exits: &'a Exits,
    /// For each placement of its kings, those that are a step away.
    pub king_steps: &'a [Vec<u32>],
}

/// Finds the attacker's wins and the defender's losses, each with that side's placements as rows.
/// `on_win` is told of each row's new wins, and their distance.
pub fn spread(
    attacker: Turn,
    defender: Turn,
    job: &Job,
    mut on_win: impl FnMut(usize, &[u64], u32),
) -> Result<[Matrix; 2], Stopped> {
    let mut attack = Attack::new(attacker);
    let (mut defence, [mut lost, at_first_ply]) = Defence::new(defender);
    let mut won = Frontier::of(attacker.exits.won.clone());
    let (mut won_turned, mut lost_turned) = (lost.emptied(), won.emptied());

    lost.move_turned(&mut lost_turned);
    attack.take_back(&mut lost_turned, &mut won);
    lost = at_first_ply;
    for distance in 2..=Game::QUIET_PLY_LIMIT as u32 {
        if won.rows.is_empty() && lost.rows.is_empty() {
            break;
        }
        job.check()?;
        won.move_turned(&mut won_turned);
        lost.move_turned(&mut lost_turned);
        attack.take_back(&mut lost_turned, &mut won);
        defence.take_back(&mut won_turned, &mut lost);
        won.rows.iter().for_each(|&row| on_win(row, won.bits.row(row), distance));
    }
    Ok([attack.wins(), defence.losses()])
}

struct Attack<'a> {
    turn: Turn<'a>,
    /// The quiet positions that are not yet won.
    open: Matrix,
}

impl Attack<'_> {
    fn new(turn: Turn) -> Attack {
        Attack { turn, open: turn.exits.quiet.clone().with(&turn.exits.won, |all, won| all & !won) }
    }

    /// A move into a lost position wins.
    fn take_back(&mut self, lost: &mut Frontier, won: &mut Frontier) {
        let mut wins = vec![0; self.open.width()];
        self.turn.each_row_beside(lost, |row, first, steps| {
            let open = self.open.row_mut(row);
            if !is_empty(open) {
                lost.bits.union_of(first, steps, &mut wins);
                update(&mut wins, open, |wins, open| wins & open);
                update(open, &wins, |open, wins| open & !wins);
                won.add(row, &wins);
            }
        });
        lost.clear();
    }

    fn wins(self) -> Matrix {
        let Exits { quiet, won, .. } = self.turn.exits;
        self.open.with(quiet, |open, quiet| quiet & !open).with(won, |a, b| a | b)
    }
}

struct Defence<'a> {
    turn: Turn<'a>,
    /// The positions that no exit saves, and that are not yet lost.
    at_risk: Matrix,
    /// The positions with the attacker to move that are not yet won.
    refuges: Matrix,
}

impl Defence<'_> {
    /// Also gives the positions lost with no move at all, and those lost with nothing but exits.
    fn new(turn: Turn) -> (Defence, [Frontier; 2]) {
        let Exits { possible, quiet, safe, has_step, .. } = turn.exits;
        let mut has_king_move = Matrix::new(possible.rows(), possible.lanes());
        for first in (0..possible.rows()).step_by(turn.king_steps.len()) {
            for (row, steps) in (first..).zip(turn.king_steps) {
                possible.union_of(first, steps, has_king_move.row_mut(row));
            }
        }
        let has_king_move = has_king_move.with(quiet, |can, quiet| can & quiet);
        let unsaved = possible.clone().with(safe, |all, safe| all & !safe);
        let lost = unsaved.clone().with(&has_king_move, |all, can| all & !can);
        let blocked = lost.clone().with(quiet, |a, b| a & b).with(has_step, |all, can| all & !can);
        let by_exits = lost.with(&blocked, |all, blocked| all & !blocked);
        let at_risk = unsaved.with(&has_king_move, |a, b| a & b);
        (
            Defence { turn, at_risk, refuges: possible.clone() },
            [blocked, by_exits].map(Frontier::of),
        )
    }

    /// A position is lost when its last refuge goes.
    fn take_back(&mut self, won: &mut Frontier, lost: &mut Frontier) {
        for &row in &won.rows {
            update(self.refuges.row_mut(row), won.bits.row(row), |refuges, won| refuges & !won);
        }
        let mut losses = vec![0; self.at_risk.width()];
        self.turn.each_row_beside(won, |row, first, steps| {
            let at_risk = self.at_risk.row_mut(row);
            if !is_empty(at_risk) {
                self.refuges.union_of(first, steps, &mut losses);
                update(&mut losses, at_risk, |has_refuge, at_risk| at_risk & !has_refuge);
                update(at_risk, &losses, |at_risk, losses| at_risk & !losses);
                lost.add(row, &losses);
            }
        });
        won.clear();
    }

    fn losses(self) -> Matrix {
        let Exits { possible, safe, .. } = self.turn.exits;
        self.at_risk.with(possible, |saved, all| all & !saved).with(safe, |all, safe| all & !safe)
    }
}

impl Turn<'_> {
    /// Visits each row that is a king's step from a frontier, with the first row that has the same
    /// men, and its own steps counted from there.
    #[inline]
    fn each_row_beside(&self, frontier: &Frontier, mut visit: impl FnMut(usize, usize, &[u32])) {
        let kings = self.king_steps.len();
        let mut is_beside = vec![false; kings];
        let mut rows = &frontier.rows[..];
        while let Some(row) = rows.first() {
            let first = row - row % kings;
            let same_men;
            (same_men, rows) = rows.split_at(rows.partition_point(|&row| row < first + kings));
            // Marking costs more than it saves once nearly every row would be marked.
            let is_everywhere = 3 * same_men.len() > kings;
            is_beside.fill(is_everywhere);
            for row in same_men.iter().filter(|_| !is_everywhere) {
                self.king_steps[row - first].iter().for_each(|&to| is_beside[to as usize] = true);
            }
            for (n, steps) in self.king_steps.iter().enumerate().filter(|&(n, _)| is_beside[n]) {
                visit(first + n, first, steps);
            }
        }
    }
}

/// The positions decided at one distance.
struct Frontier {
    bits: Matrix,
    /// The rows that are not empty, in order.
    rows: Vec<usize>,
}

impl Frontier {
    fn of(bits: Matrix) -> Frontier {
        let mut frontier = Frontier { bits, rows: Vec::new() };
        frontier.find_rows();
        frontier
    }

    fn emptied(&self) -> Frontier {
        Frontier { bits: Matrix::new(self.bits.rows(), self.bits.lanes()), rows: Vec::new() }
    }

    fn find_rows(&mut self) {
        self.rows.clear();
        self.rows.extend((0..self.bits.rows()).filter(|&row| !is_empty(self.bits.row(row))));
    }

    #[inline]
    fn add(&mut self, row: usize, lanes: &[u64]) {
        if !is_empty(lanes) {
            let words = self.bits.row_mut(row);
            if is_empty(words) {
                self.rows.push(row);
            }
            update(words, lanes, |a, b| a | b);
        }
    }

    fn clear(&mut self) {
        self.rows.drain(..).for_each(|row| self.bits.row_mut(row).fill(0));
    }

    /// Empties this into an empty frontier that has the other side's placements as rows.
    fn move_turned(&mut self, turned: &mut Frontier) {
        if self.rows.is_empty() {
            return;
        }
        let sample = self.rows.iter().step_by(16).flat_map(|&row| self.bits.row(row));
        let positions = 16 * sample.map(|word| word.count_ones() as usize).sum::<usize>();
        if positions * SPARSE < self.bits.rows() * self.bits.lanes() {
            let mut is_used = vec![false; self.bits.lanes()];
            for &row in &self.rows {
                each_lane(self.bits.row(row), |lane| {
                    turned.bits.set(lane, row);
                    is_used[lane] = true;
                });
            }
            turned.rows.extend((0..is_used.len()).filter(|&lane| is_used[lane]));
        } else {
            self.bits.transpose_onto(&mut turned.bits);
            turned.find_rows();
        }
        self.clear();
    }
}
