//! Retrograde analysis of one cell: every position with the men on given squares.
//!
//! Captures and men's moves leave the cell for positions that are already solved. What they decide
//! spreads backwards along kings' moves, a ply at a time, which yields the distances as well.

use checkers_rules::Direction::{self, DownLeft, DownRight};
use checkers_rules::{Position, Side};

use super::ending::{Ending, Entry, steps};
use super::{Job, Stopped};
use crate::Value;
use crate::index::seen_by;

const SIDES: [Side; 2] = [Side::Red, Side::White];

/// A position in a cell: the side to move, then the ranks of Red's and White's kings.
#[derive(Clone, Copy)]
struct Place {
    turn: usize,
    kings: [usize; 2],
}

/// A step that a man can take unless a king is in the way.
enum ManMove {
    /// To the positions that start here in the same ending.
    Step {
        start: usize,
    },
    Crowning {
        from: u32,
        to: u32,
    },
}

pub struct CellSolver<'a> {
    ending: &'a Ending,
    job: &'a Job<'a>,
    entries: Vec<Entry>,
    /// For an undecided position, its moves that are not yet known to lose.
    hopes: Vec<u8>,
    man_moves: Vec<ManMove>,
    /// The slots decided at the distance in hand.
    frontier: Vec<u32>,
    /// Those decided at one ply more.
    next: Vec<u32>,
}

impl<'a> CellSolver<'a> {
    pub fn new(ending: &'a Ending, job: &'a Job<'a>) -> CellSolver<'a> {
        CellSolver {
            ending,
            job,
            entries: vec![Entry::IMPOSSIBLE; ending.cell_length()],
            hopes: vec![0; ending.cell_length()],
            man_moves: Vec::new(),
            frontier: Vec::new(),
            next: Vec::new(),
        }
    }

    /// Solves and stores the cell with these men: Red's and White's, each as its owner sees them.
    pub fn solve(&mut self, men: [u32; 2]) -> Result<(), Stopped> {
        if men[0] & seen_by(Side::White, men[1]) != 0 {
            return Ok(());
        }
        for turn in 0..2 {
            self.list_man_moves(men, turn);
            self.seed([men[0], seen_by(Side::White, men[1])], turn)?;
        }
        let mut distance = 0;
        while !(self.frontier.is_empty() && self.next.is_empty()) {
            distance += 1;
            self.spread(distance)?;
            std::mem::swap(&mut self.frontier, &mut self.next);
            self.next.clear();
        }
        self.ending.store(self.ending.cell_start(men), &self.entries);
        Ok(())
    }

    fn list_man_moves(&mut self, men: [u32; 2], turn: usize) {
        self.man_moves.clear();
        let side = SIDES[turn];
        for (from, to) in steps(men[turn], &[DownLeft, DownRight]) {
            if to & Side::Red.crowning_row().bits() == 0 {
                let mut after = men;
                after[turn] ^= from | to;
                let start = self.ending.cell_start(after) + (1 - turn) * self.ending.half_cell();
                self.man_moves.push(ManMove::Step { start });
            } else {
                let (from, to) = (seen_by(side, from), seen_by(side, to));
                self.man_moves.push(ManMove::Crowning { from, to });
            }
        }
    }

    /// Decides the positions at distances 0 and 1, and counts the hopes of the rest.
    fn seed(&mut self, men: [u32; 2], turn: usize) -> Result<(), Stopped> {
        let [red_kings, white_kings] = &self.ending.kings;
        let first = turn * self.ending.half_cell();
        let mut slot = first;
        for &red in &red_kings.squares {
            self.job.check()?;
            for &white in &white_kings.squares {
                self.entries[slot] = if red & white == 0 && (red | white) & (men[0] | men[1]) == 0 {
                    let pieces = [men[0] | red, men[1] | white];
                    let (mover, other) = (pieces[turn], pieces[1 - turn]);
                    let position =
                        Position::from_bits_unchecked(mover, other, red | white, SIDES[turn]);
                    self.seed_one(&position, slot, slot - first).ok_or(Stopped::MissingTable)?
                } else {
                    Entry::IMPOSSIBLE
                };
                slot += 1;
            }
        }
        Ok(())
    }

    #[inline]
    fn seed_one(&mut self, position: &Position, slot: usize, kings_slot: usize) -> Option<Entry> {
        if position.must_capture() {
            let value = self.job.known.value_of_captures(position)?;
            if value != Value::Draw {
                self.next.push(slot as u32);
            }
            return Some(Entry::capture(value));
        }
        let by_a_man = self.best_man_move(position, kings_slot)?;
        if by_a_man == Some(Value::Win) {
            self.next.push(slot as u32);
            return Some(Entry::win(1));
        }
        self.hopes[slot] = king_move_count(position) + u8::from(by_a_man == Some(Value::Draw));
        if self.hopes[slot] > 0 {
            return Some(Entry::DRAW);
        }
        let decided = if by_a_man.is_none() { &mut self.frontier } else { &mut self.next };
        decided.push(slot as u32);
        Some(Entry::LOSS)
    }

    /// The best that a man's move achieves, if there is one; `None` if a table is missing.
    #[inline]
    fn best_man_move(&self, position: &Position, kings_slot: usize) -> Option<Option<Value>> {
        let (mover, other, kings) = position.bits();
        let mut best = None;
        for man_move in &self.man_moves {
            // A blocked step leads to an impossible position, which has no value.
            let reply = match *man_move {
                ManMove::Step { start } => self.ending.get(start + kings_slot).value(),
                ManMove::Crowning { to, .. } if (mover | other) & to != 0 => None,
                ManMove::Crowning { from, to } => {
                    let turn = position.turn().opponent();
                    let after =
                        Position::from_bits_unchecked(other, mover ^ from ^ to, kings | to, turn);
                    Some(self.job.known.value(&after)?)
                }
            };
            best = best.max(reply.map(|value| -value));
            if best == Some(Value::Win) {
                break;
            }
        }
        Some(best)
    }

    /// Takes back every king's move that leads into the frontier, and decides what that proves.
    fn spread(&mut self, distance: u8) -> Result<(), Stopped> {
        let (half, width) = (self.ending.half_cell(), self.ending.kings[1].squares.len());
        for &slot in &self.frontier {
            self.job.check()?;
            let is_lost = self.entries[slot as usize].value() == Some(Value::Loss);
            let Place { turn, kings } = Place::of(slot, half, width);
            let moved = 1 - turn;
            let (row, stride) =
                if moved == 0 { (kings[1], width) } else { (half + kings[0] * width, 1) };
            for &from in &self.ending.kings[moved].neighbours[kings[moved]] {
                let before = row + from as usize * stride;
                // This also passes over positions in which a capture would have been forced.
                if self.entries[before] != Entry::DRAW {
                    continue;
                }
                self.hopes[before] -= 1;
                if is_lost || self.hopes[before] == 0 {
                    self.entries[before] = if is_lost { Entry::win(distance) } else { Entry::LOSS };
                    self.next.push(before as u32);
                }
            }
        }
        Ok(())
    }
}

impl Place {
    #[inline]
    fn of(slot: u32, half: usize, width: usize) -> Place {
        let turn = usize::from(slot as usize >= half);
        let (rest, width) = (slot - (turn * half) as u32, width as u32);
        Place { turn, kings: [(rest / width) as usize, (rest % width) as usize] }
    }
}

#[inline]
fn king_move_count(position: &Position) -> u8 {
    let (mover, other, kings) = position.bits();
    let landings = Direction::ALL.map(|d| u64::from(d.step(mover & kings) & !(mover | other)));
    ((landings[0] << 32 | landings[1]).count_ones()
        + (landings[2] << 32 | landings[3]).count_ones()) as u8
}
