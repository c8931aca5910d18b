//! A table's distances while its ending is being solved. A byte for each slot would take
//! gigabytes, so each tile's are turned into runs at once.

use std::sync::{Mutex, PoisonError};

use super::armies::Members;
use super::blocks::compress_blocks;
use super::matrix::{Matrix, each_lane, update};
use super::{Job, Stopped};
use crate::distance::SEARCHED_PLIES;
use crate::index::Order;
use crate::material::Material;
use crate::runs::RunWriter;
use crate::table::{DISTANCE_BLOCK, PackedColumn};

/// The distances of one tile's wins that are too long to be found by search.
pub struct TileDistances<'a> {
    movers: Members<'a>,
    waiters: Members<'a>,
    is_stored: Matrix,
    /// A byte for each position, once there is anything to store.
    plies: Vec<u8>,
}

impl<'a> TileDistances<'a> {
    pub fn new(movers: Members<'a>, waiters: Members<'a>) -> TileDistances<'a> {
        let is_stored = Matrix::new(movers.len(), waiters.len());
        TileDistances { movers, waiters, is_stored, plies: Vec::new() }
    }

    #[inline]
    pub fn note(&mut self, row: usize, wins: &[u64], distance: u32) {
        if distance > SEARCHED_PLIES {
            let distance = u8::try_from(distance).expect("the 40-move rule keeps it small");
            let lanes = self.is_stored.lanes();
            self.plies.resize(self.is_stored.rows() * lanes, 0);
            update(self.is_stored.row_mut(row), wins, |a, b| a | b);
            let plies = &mut self.plies[row * lanes..];
            each_lane(wins, |lane| plies[lane] = distance);
        }
    }
}

/// The runs of neighbouring slots that lie in one block and have the same men.
struct Stretch {
    first_slot: usize,
    runs: RunWriter,
}

pub struct Distances {
    material: Material,
    order: Order,
    stretches: Mutex<Vec<Stretch>>,
}

impl Distances {
    pub fn new(material: Material) -> Distances {
        // The kings change fastest, so no other tile's slots come between those with the same men.
        let order = Order::new([3, 2, 0, 1]).expect("each group is there");
        Distances { material, order, stretches: Mutex::default() }
    }

    pub fn store(&self, tile: &TileDistances) {
        if tile.plies.is_empty() {
            return;
        }
        let [men, other_men, kings, other_kings] = self.order.strides(self.material);
        let [_, _, rows_per_men, lanes_per_men] = self.material.placements();
        let lanes: Vec<(usize, usize)> = (tile.waiters.slots([other_men, other_kings]).enumerate())
            .map(|(lane, slot)| (lane / lanes_per_men, slot))
            .collect();
        let mut by_men: Vec<Vec<Stretch>> = Vec::new();
        by_men.resize_with(
            tile.movers.len() / rows_per_men * (lanes.len() / lanes_per_men),
            Vec::new,
        );
        for (row, row_slot) in tile.movers.slots([men, kings]).enumerate() {
            let by_men = &mut by_men[row / rows_per_men * (lanes.len() / lanes_per_men)..];
            let plies = &tile.plies[row * lanes.len()..];
            each_lane(tile.is_stored.row(row), |lane| {
                let (stretches, slot) = (&mut by_men[lanes[lane].0], row_slot + lanes[lane].1);
                let (block, slot_in_block) = (slot / DISTANCE_BLOCK, slot % DISTANCE_BLOCK);
                match stretches.last_mut() {
                    Some(last) if last.first_slot / DISTANCE_BLOCK == block => {
                        last.runs.push(slot_in_block, plies[lane]);
                    }
                    _ => {
                        let mut runs = RunWriter::default();
                        runs.push(slot_in_block, plies[lane]);
                        stretches.push(Stretch { first_slot: slot, runs });
                    }
                }
            });
        }
        let mut stretches = self.stretches.lock().unwrap_or_else(PoisonError::into_inner);
        stretches.extend(by_men.into_iter().flatten());
    }

    pub fn pack(self, job: &Job) -> Result<PackedColumn, Stopped> {
        let mut stretches = self.stretches.into_inner().unwrap_or_else(PoisonError::into_inner);
        stretches.sort_unstable_by_key(|stretch| stretch.first_slot);
        let start = |block| stretches.partition_point(|s| s.first_slot < block * DISTANCE_BLOCK);
        let join = |block| {
            let mut runs = RunWriter::default();
            for stretch in &stretches[start(block)..start(block + 1)] {
                runs.append(stretch.first_slot % DISTANCE_BLOCK, &stretch.runs);
            }
            runs
        };
        let blocks = self.material.slots().div_ceil(DISTANCE_BLOCK);
        Ok((self.order, compress_blocks(blocks, job, join)?))
    }
}
