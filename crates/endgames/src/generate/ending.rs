//! One ending in memory, a byte for each position, with either side to move.
//!
//! It is divided into cells, one for each placement of the men.

use std::sync::atomic::{AtomicU8, Ordering};

use checkers_rules::{Direction, Side, SquareSet};
use rayon::prelude::*;

use super::{Job, Stopped};
use crate::Value;
use crate::index::{KING_SQUARES, placements, rank, seen_by};
use crate::material::Material;

/// What is known of one slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Entry(u8);

impl Entry {
    /// Two pieces share a square.
    pub const IMPOSSIBLE: Entry = Entry(0);
    const FIRST_CAPTURE: u8 = 1;
    pub const LOSS: Entry = Entry(4);
    /// While a cell is being solved, also every position that is not yet decided.
    pub const DRAW: Entry = Entry(5);

    #[inline]
    pub fn capture(value: Value) -> Entry {
        Entry(Entry::FIRST_CAPTURE + value as u8)
    }

    #[inline]
    pub fn win(distance: u8) -> Entry {
        Entry(Entry::DRAW.0.checked_add(distance).expect("no distance is near 250"))
    }

    #[inline]
    pub fn value(self) -> Option<Value> {
        let capture = self.0.checked_sub(Entry::FIRST_CAPTURE).map(Value::from_symbol);
        self.quiet_value().or(capture)
    }

    /// The value, if no capture is pending.
    #[inline]
    pub fn quiet_value(self) -> Option<Value> {
        self.0.checked_sub(Entry::LOSS.0).map(Value::from_symbol)
    }

    /// The distance of a win in which no capture is pending, and otherwise 0.
    #[inline]
    pub fn win_distance(self) -> u8 {
        self.0.saturating_sub(Entry::DRAW.0)
    }
}

/// Every placement of one side's kings, by rank.
pub struct Kings {
    pub squares: Vec<u32>,
    /// The placements that are one step away on an empty board.
    pub neighbours: Vec<Vec<u32>>,
}

impl Kings {
    fn new(side: Side, count: u8) -> Kings {
        let all = placements(KING_SQUARES, count);
        let neighbours = |&kings: &u32| {
            steps(kings, &Direction::ALL).map(|(from, to)| rank(kings ^ from ^ to) as u32).collect()
        };
        Kings {
            squares: all.iter().map(|&kings| seen_by(side, kings)).collect(),
            neighbours: all.iter().map(neighbours).collect(),
        }
    }
}

/// The steps that some pieces could take if they were alone, from one bit to another.
pub fn steps(pieces: u32, directions: &[Direction]) -> impl Iterator<Item = (u32, u32)> {
    SquareSet::from_bits(pieces)
        .map(|square| 1 << square.index())
        .flat_map(move |from| directions.iter().map(move |d| (from, d.step(from) & !pieces)))
        .filter(|&(_, to)| to != 0)
}

pub struct Ending {
    /// Red's, then White's.
    pub kings: [Kings; 2],
    white_men_placements: usize,
    /// By Red's men, White's men, the side to move, Red's kings and White's kings. Threads write
    /// cells that no other reads until the next round, so relaxed order is enough.
    entries: Vec<AtomicU8>,
}

impl Ending {
    /// The unsolved ending in which Red has the mover's pieces and White the other's.
    pub fn new(material: Material, job: &Job) -> Result<Ending, Stopped> {
        let Material { mover: red, other: white } = material;
        Ok(Ending {
            kings: [Kings::new(Side::Red, red.kings), Kings::new(Side::White, white.kings)],
            white_men_placements: material.placements()[1],
            entries: impossible_entries(2 * material.slots(), job)?,
        })
    }

    /// The slots of a cell with one side to move.
    #[inline]
    pub fn half_cell(&self) -> usize {
        self.kings[0].squares.len() * self.kings[1].squares.len()
    }

    #[inline]
    pub fn cell_length(&self) -> usize {
        2 * self.half_cell()
    }

    /// Where the cell starts that has these men: Red's and White's, each as its owner sees them.
    #[inline]
    pub fn cell_start(&self, [red, white]: [u32; 2]) -> usize {
        (rank(red) * self.white_men_placements + rank(white)) * self.cell_length()
    }

    /// Where one side's table starts, and the stride of each of its groups.
    pub fn layout(&self, turn: Side) -> (usize, [usize; 4]) {
        let white_men = self.cell_length();
        let red_men = self.white_men_placements * white_men;
        let red_kings = self.kings[1].squares.len();
        match turn {
            Side::Red => (0, [red_men, white_men, red_kings, 1]),
            Side::White => (self.half_cell(), [white_men, red_men, 1, red_kings]),
        }
    }

    #[inline]
    pub fn get(&self, at: usize) -> Entry {
        Entry(self.entries[at].load(Ordering::Relaxed))
    }

    pub fn store(&self, start: usize, cell: &[Entry]) {
        for (stored, entry) in self.entries[start..].iter().zip(cell) {
            stored.store(entry.0, Ordering::Relaxed);
        }
    }
}

/// Touching hundreds of megabytes can take seconds, so it is done in parts that a cancel can end.
fn impossible_entries(length: usize, job: &Job) -> Result<Vec<AtomicU8>, Stopped> {
    let mut entries = Vec::with_capacity(length);
    while entries.len() < length {
        job.check()?;
        let part = (entries.len()..length).into_par_iter().take(1 << 23);
        entries.par_extend(part.map(|_| AtomicU8::new(Entry::IMPOSSIBLE.0)));
    }
    Ok(entries)
}
