use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use crate::material::Material;
use crate::table::{DistanceRuns, Table};

/// The blocks of distances that were read last, the latest first. A lock is enough, because a
/// search asks for distances only at its root.
#[derive(Default)]
pub struct RecentBlocks(Mutex<VecDeque<(Material, usize, DistanceRuns)>>);

impl RecentBlocks {
    const CAPACITY: usize = 128;

    pub fn get(&self, table: &Table, ranks: [usize; 4]) -> Option<u8> {
        let (block, slot) = table.locate_distance(ranks);
        let mut recent = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = match recent.iter().position(|e| (e.0, e.1) == (table.material, block)) {
            Some(found) => recent.remove(found)?,
            None => (table.material, block, table.distance_block(block)?),
        };
        let distance = entry.2.get(slot);
        recent.truncate(Self::CAPACITY - 1);
        recent.push_front(entry);
        Some(distance)
    }
}
