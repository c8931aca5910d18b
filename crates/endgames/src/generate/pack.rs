//! Compresses a solved ending into tables.

use checkers_rules::Side;
use rayon::prelude::*;

use super::ending::{Ending, Entry};
use super::{Job, Stopped};
use crate::distance::SEARCHED_PLIES;
use crate::index::{Order, slot};
use crate::material::Material;
use crate::runs::RunWriter;
use crate::table::{DISTANCE_BLOCK, Table, VALUE_BLOCK};

/// Each order is tried on this many stretches of this many slots.
const SAMPLES: usize = 256;
const SAMPLE_SLOTS: usize = 2048;

/// The table for one side to move, as it is stored.
pub fn table(
    ending: &Ending,
    material: Material,
    turn: Side,
    job: &Job,
) -> Result<Vec<u8>, Stopped> {
    let source = Source { ending, material, turn, job };
    let values =
        source.column(VALUE_BLOCK, |entry| entry.quiet_value().map(|value| value as u8))?;
    let distances = source.column(DISTANCE_BLOCK, |entry| {
        Some(entry.win_distance()).filter(|&plies| u32::from(plies) > SEARCHED_PLIES)
    })?;
    (job.advance)(material.slots() as u64);
    Ok(Table::to_bytes(material, [values, distances]))
}

struct Source<'a> {
    ending: &'a Ending,
    material: Material,
    turn: Side,
    job: &'a Job<'a>,
}

impl Source<'_> {
    /// The order chosen for one kind of symbol, and its compressed blocks.
    fn column(
        &self,
        block_slots: usize,
        symbol: impl Fn(Entry) -> Option<u8> + Copy + Sync,
    ) -> Result<(Order, Vec<Vec<u8>>), Stopped> {
        let slots = self.material.slots();
        let order = self.best_order(symbol)?;
        let pack = |block| {
            self.job.check()?;
            Ok(self.runs(order, block * block_slots, block_slots, symbol).compress())
        };
        let blocks = (0..slots.div_ceil(block_slots)).into_par_iter().map(pack);
        Ok((order, blocks.collect::<Result<_, _>>()?))
    }

    /// The order that gives the fewest runs in a sample of the table.
    fn best_order(
        &self,
        symbol: impl Fn(Entry) -> Option<u8> + Copy + Sync,
    ) -> Result<Order, Stopped> {
        let slots = self.material.slots();
        let samples = SAMPLES.min(slots.div_ceil(16 * SAMPLE_SLOTS)) as u64;
        let trial = |order| {
            self.job.check()?;
            // Multiples of a large prime fall evenly on every digit.
            let starts = (0..samples).map(|n| (n * 2_654_435_761 % slots as u64) as usize);
            let runs = starts.map(|at| self.runs(order, at, SAMPLE_SLOTS, symbol).run_count());
            Ok((runs.sum(), order))
        };
        let orders: Vec<Order> = Order::all().collect();
        let trials: Vec<(usize, Order)> =
            orders.into_par_iter().map(trial).collect::<Result<_, _>>()?;
        Ok(trials.into_iter().min_by_key(|&(runs, _)| runs).expect("there are 24 orders").1)
    }

    /// The runs in a stretch of the table, were it laid out in this order.
    fn runs(
        &self,
        order: Order,
        start: usize,
        length: usize,
        symbol: impl Fn(Entry) -> Option<u8>,
    ) -> RunWriter {
        let (placements, strides) = (self.material.placements(), order.strides(self.material));
        let (origin, source_strides) = self.ending.layout(self.turn);
        let groups = order.groups().map(usize::from);
        let fastest = groups.into_iter().find(|&group| placements[group] > 1).unwrap_or(0);
        let end = self.material.slots().min(start + length);
        let (mut runs, mut at) = (RunWriter::default(), start);
        while at < end {
            let ranks: [usize; 4] = std::array::from_fn(|g| at / strides[g] % placements[g]);
            let first = origin + slot(ranks, source_strides);
            let row = (placements[fastest] - ranks[fastest]).min(end - at);
            for step in 0..row {
                runs.push(symbol(self.ending.get(first + step * source_strides[fastest])));
            }
            at += row;
        }
        runs
    }
}
