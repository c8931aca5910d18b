//! The values and distances of one material, read block by block.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::Value;
use crate::index::{Order, slot};
use crate::material::Material;
use crate::runs::Runs;

/// The slots in a block of values, which stays in memory once read.
pub const VALUE_BLOCK: usize = 1 << 18;
/// The slots in a block of distances. These are read again as needed, so they are smaller.
pub const DISTANCE_BLOCK: usize = 1 << 16;

type ValueRuns = Runs<10>;
pub type DistanceRuns = Runs<8>;

/// A whole file, which its tables share.
pub type FileBytes = Arc<Cow<'static, [u8]>>;

/// One symbol for every slot of a table, in compressed blocks.
struct Column {
    strides: [usize; 4],
    /// Where in the file the blocks' offsets lie.
    offsets: Range<usize>,
    /// Where the blocks lie.
    blocks: Range<usize>,
}

impl Column {
    /// Appends a column: its order, where each block starts and the last ends, and the blocks.
    fn write(out: &mut Vec<u8>, (order, blocks): &(Order, Vec<Vec<u8>>)) {
        out.extend(order.groups());
        let mut offset = 0u32;
        out.extend(offset.to_le_bytes());
        for block in blocks {
            offset += block.len() as u32;
            out.extend(offset.to_le_bytes());
        }
        blocks.iter().for_each(|block| out.extend(block));
    }

    fn read(file: &[u8], at: usize, material: Material, block_slots: usize) -> Option<Column> {
        let order = Order::new(*file.get(at..)?.first_chunk()?)?;
        let offsets = at + 4..at + 8 + 4 * material.slots().div_ceil(block_slots);
        let length = u32::from_le_bytes(*file.get(offsets.clone())?.last_chunk()?);
        let blocks = offsets.end..offsets.end.checked_add(length as usize)?;
        file.get(blocks.clone())?;
        Some(Column { strides: order.strides(material), offsets, blocks })
    }

    fn block<'a>(&self, file: &'a [u8], block: usize) -> Option<&'a [u8]> {
        let (offsets, _) = file[self.offsets.clone()].as_chunks();
        let [start, end] = [block, block + 1].map(|n| u32::from_le_bytes(offsets[n]) as usize);
        file[self.blocks.clone()].get(start..end)
    }
}

pub struct Table {
    pub material: Material,
    file: FileBytes,
    values: Column,
    distances: Column,
    /// Written once and then only read, so threads never wait on each other after that.
    value_blocks: Box<[OnceLock<Option<ValueRuns>>]>,
}

impl Table {
    /// A table as it is stored, from the order and compressed blocks of its two columns.
    pub fn to_bytes(material: Material, columns: [(Order, Vec<Vec<u8>>); 2]) -> Vec<u8> {
        let mut bytes = material.counts().to_vec();
        columns.iter().for_each(|column| Column::write(&mut bytes, column));
        bytes
    }

    /// The table that starts at an offset in a file, and the offset at which it ends.
    pub fn read(file: &FileBytes, at: usize) -> Option<(Table, usize)> {
        let material = Material::from_counts(*file.get(at..)?.first_chunk()?);
        if !material.has_table() {
            return None;
        }
        let values = Column::read(file, at + 4, material, VALUE_BLOCK)?;
        let distances = Column::read(file, values.blocks.end, material, DISTANCE_BLOCK)?;
        let end = distances.blocks.end;
        let blocks = 0..material.slots().div_ceil(VALUE_BLOCK);
        let value_blocks = blocks.map(|_| OnceLock::new()).collect();
        Some((Table { material, file: file.clone(), values, distances, value_blocks }, end))
    }

    /// The value of a position in which no capture is pending.
    #[inline]
    pub fn value(&self, ranks: [usize; 4]) -> Option<Value> {
        let slot = slot(ranks, self.values.strides);
        let block = slot / VALUE_BLOCK;
        let runs = self.value_blocks[block].get_or_init(|| self.value_block(block));
        Some(Value::from_symbol(runs.as_ref()?.get(slot % VALUE_BLOCK)))
    }

    fn value_block(&self, block: usize) -> Option<ValueRuns> {
        ValueRuns::decompress(self.values.block(&self.file, block)?, VALUE_BLOCK)
    }

    /// The block that holds a position's distance, and its slot there.
    pub fn locate_distance(&self, ranks: [usize; 4]) -> (usize, usize) {
        let slot = slot(ranks, self.distances.strides);
        (slot / DISTANCE_BLOCK, slot % DISTANCE_BLOCK)
    }

    pub fn distance_block(&self, block: usize) -> Option<DistanceRuns> {
        DistanceRuns::decompress(self.distances.block(&self.file, block)?, DISTANCE_BLOCK)
    }
}

#[cfg(test)]
mod tests {
    use checkers_rules::Game;

    use super::*;
    use crate::file;
    use crate::tables::BUILT_IN_FILE;

    impl Table {
        /// Everything but the way in which it happens to be compressed.
        pub fn contents(&self) -> ([[usize; 4]; 2], Vec<ValueRuns>, Vec<DistanceRuns>) {
            let blocks = |size| 0..self.material.slots().div_ceil(size);
            let values = blocks(VALUE_BLOCK).map(|block| self.value_block(block).unwrap());
            let distances = blocks(DISTANCE_BLOCK).map(|block| self.distance_block(block).unwrap());
            ([self.values.strides, self.distances.strides], values.collect(), distances.collect())
        }
    }

    #[test]
    fn the_built_in_file_is_sound_and_no_win_outlasts_the_forty_move_rule() {
        let tables = file::read(BUILT_IN_FILE.to_vec()).unwrap();
        let blocks = tables.iter().flat_map(|table| table.contents().2);
        let longest = blocks.filter_map(|block| block.symbols().max()).max().unwrap();
        assert_eq!(longest, 59);
        assert!(usize::from(longest) < Game::QUIET_PLY_LIMIT);
    }
}
