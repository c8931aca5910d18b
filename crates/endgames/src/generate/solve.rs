//! The order in which an ending's cells are solved.
//!
//! A king's move stays in its cell and a man's move leads to a more advanced one. So cells are
//! solved from the most advanced back, each inside the processor's cache, and those that are
//! equally advanced in parallel.

use checkers_rules::SquareSet;
use rayon::prelude::*;

use super::cell::CellSolver;
use super::ending::Ending;
use super::{Job, Stopped};
use crate::index::{MAN_SQUARES, placements};
use crate::material::Material;

const BATCH_SLOTS: usize = 1 << 13;

/// Solves the ending in which Red has the mover's pieces and White the other's.
pub fn ending(material: Material, job: &Job) -> Result<Ending, Stopped> {
    let ending = Ending::new(material, job)?;
    let (red_men, white_men) = (by_advance(material.mover.men), by_advance(material.other.men));
    for advance in (0..red_men.len() + white_men.len() - 1).rev() {
        let cells = cells_at(advance, &red_men, &white_men);
        // Batches keep the cost of sharing out tiny cells, and of reporting them, small.
        cells.par_chunks(BATCH_SLOTS.div_ceil(ending.cell_length())).try_for_each_init(
            || CellSolver::new(&ending, job),
            |solver, batch| {
                batch.iter().try_for_each(|&men| solver.solve(men))?;
                (job.advance)((batch.len() * ending.cell_length()) as u64);
                Ok(())
            },
        )?;
    }
    Ok(ending)
}

/// Every placement of Red's men and White's in which they have advanced this many rows in all.
fn cells_at(advance: usize, red_men: &[Vec<u32>], white_men: &[Vec<u32>]) -> Vec<[u32; 2]> {
    let mut cells = Vec::new();
    for (red_advance, reds) in red_men.iter().enumerate().take(advance + 1) {
        let Some(whites) = white_men.get(advance - red_advance) else { continue };
        for &red in reds {
            cells.extend(whites.iter().map(|&white| [red, white]));
        }
    }
    cells
}

/// Every placement of some men, listed under the rows that they have advanced in all.
fn by_advance(men: u8) -> Vec<Vec<u32>> {
    let mut lists = vec![Vec::new(); 6 * usize::from(men) + 1];
    for placement in placements(MAN_SQUARES, men) {
        let rows: u8 = SquareSet::from_bits(placement).map(|square| square.row()).sum();
        lists[usize::from(rows)].push(placement);
    }
    lists
}
