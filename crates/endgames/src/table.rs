//! The values and distances of one material, read block by block.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, OnceLock};

use crate::bytes::Bytes;
use crate::cache::BlockCache;
use crate::index::{Order, slot};
use crate::material::Material;
use crate::runs::Runs;
use crate::{MAX_PIECES, Value};

/// The slots in a block of values. Those that come and go in a cache are smaller.
#[inline]
pub fn value_block_slots(material: Material) -> usize {
    if material.pieces() <= MAX_PIECES { 1 << 18 } else { 1 << 16 }
}

/// The slots in a block of distances. These are read again as needed, so they are smaller.
pub const DISTANCE_BLOCK: usize = 1 << 16;

type ValueRuns = Runs<10>;
type DistanceRuns = Runs<8>;

/// The first six-piece blocks to be read are kept, up to this many bytes, and are then the quickest
/// to read again. A long search reads several hundred megabytes, so the rest go through the cache.
const MOST_KEPT: usize = 16 << 20;
static KEPT: AtomicUsize = AtomicUsize::new(0);

/// The blocks of values that are not kept.
static VALUES: LazyLock<BlockCache<10>> = LazyLock::new(|| BlockCache::new(64 << 20));
static DISTANCES: LazyLock<BlockCache<8>> = LazyLock::new(|| BlockCache::new(8 << 20));

/// A column's order and its compressed blocks.
pub type PackedColumn = (Order, Vec<Vec<u8>>);

/// One symbol for every slot of a table, in compressed blocks.
struct Column {
    strides: [usize; 4],
    /// A block has two to this power of slots.
    block_bits: u32,
    /// Where in the file the blocks' offsets lie.
    offsets: Range<usize>,
    /// Where the blocks lie.
    blocks: Range<usize>,
}

impl Column {
    /// Appends a column: its order, where each block starts and the last ends, and the blocks.
    fn write(out: &mut Vec<u8>, (order, blocks): &PackedColumn) {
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
        let block_bits = block_slots.ilog2();
        Some(Column { strides: order.strides(material), block_bits, offsets, blocks })
    }

    fn block_count(&self) -> usize {
        self.offsets.len() / 4 - 1
    }

    /// The block that holds a slot, and the slot's place in it.
    #[inline]
    fn locate(&self, slot: usize) -> (usize, usize) {
        (slot >> self.block_bits, slot & ((1 << self.block_bits) - 1))
    }

    fn block<const PAGE_BITS: u32>(&self, file: &Bytes, block: usize) -> Option<Runs<PAGE_BITS>> {
        file.read(|file| {
            let (offsets, _) = file[self.offsets.clone()].as_chunks();
            let [start, end] = [block, block + 1].map(|n| u32::from_le_bytes(offsets[n]) as usize);
            Runs::decompress(file[self.blocks.clone()].get(start..end)?, 1 << self.block_bits)
        })
    }
}

/// Each is written once and then only read, so threads never wait on each other after that.
type KeptBlocks = Box<[OnceLock<Option<ValueRuns>>]>;

fn kept_blocks(column: &Column) -> KeptBlocks {
    (0..column.block_count()).map(|_| OnceLock::new()).collect()
}

pub struct Table {
    pub material: Material,
    /// Tells its blocks from others in the caches.
    serial: u32,
    file: Arc<Bytes>,
    values: Column,
    distances: Column,
    /// None for a mapped file, whose blocks would fill the memory.
    kept: Option<KeptBlocks>,
}

impl Table {
    /// Appends a table: its material, its values and its distances.
    pub fn write(out: &mut Vec<u8>, material: Material, columns: [PackedColumn; 2]) {
        out.extend(material.counts());
        columns.iter().for_each(|column| Column::write(out, column));
    }

    /// The table that starts at an offset in a file's bytes, and the offset at which it ends.
    pub fn read(file: &Arc<Bytes>, bytes: &[u8], at: usize) -> Option<(Table, usize)> {
        static SERIALS: AtomicU32 = AtomicU32::new(0);
        let material = Material::from_counts(*bytes.get(at..)?.first_chunk()?);
        if !material.has_table() {
            return None;
        }
        let values = Column::read(bytes, at + 4, material, value_block_slots(material))?;
        let distances = Column::read(bytes, values.blocks.end, material, DISTANCE_BLOCK)?;
        let end = distances.blocks.end;
        let kept = matches!(**file, Bytes::Held(_)).then(|| kept_blocks(&values));
        let serial = SERIALS.fetch_add(1, Ordering::Relaxed);
        Some((Table { material, serial, file: file.clone(), values, distances, kept }, end))
    }

    /// The value of a position in which no capture is pending.
    #[inline]
    pub fn value(&self, ranks: [usize; 4]) -> Option<Value> {
        let (block, slot) = self.values.locate(slot(ranks, self.values.strides));
        let symbol = match self.kept.as_ref().and_then(|kept| kept[block].get()) {
            Some(runs) => runs.as_ref()?.get(slot),
            None => self.unkept_value(block, slot)?,
        };
        Some(Value::from_symbol(symbol))
    }

    /// The distance of a win that is too long to be found by search.
    pub fn distance(&self, ranks: [usize; 4]) -> Option<u8> {
        let (block, slot) = self.distances.locate(slot(ranks, self.distances.strides));
        DISTANCES.get((self.serial, block as u32), slot, || self.distance_block(block))
    }

    pub fn value_reader(&self) -> ValueReader<'_> {
        ValueReader { table: self, kept: kept_blocks(&self.values) }
    }

    #[inline]
    fn kept_block<'a>(&self, kept: &'a KeptBlocks, block: usize) -> Option<&'a ValueRuns> {
        kept[block].get_or_init(|| self.values.block(&self.file, block)).as_ref()
    }

    fn unkept_value(&self, block: usize, slot: usize) -> Option<u8> {
        let has_room = !self.counts_as_kept() || KEPT.load(Ordering::Relaxed) < MOST_KEPT;
        if let Some(kept) = self.kept.as_ref().filter(|_| has_room) {
            let read = || {
                let runs = self.values.block(&self.file, block)?;
                KEPT.fetch_add(self.counted_bytes(&runs), Ordering::Relaxed);
                Some(runs)
            };
            return Some(kept[block].get_or_init(read).as_ref()?.get(slot));
        }
        VALUES.get((self.serial, block as u32), slot, || self.values.block(&self.file, block))
    }

    /// The built-in tables are small enough to keep whole.
    fn counts_as_kept(&self) -> bool {
        self.material.pieces() >= MAX_PIECES
    }

    fn counted_bytes(&self, runs: &ValueRuns) -> usize {
        if self.counts_as_kept() { runs.bytes() } else { 0 }
    }

    fn distance_block(&self, block: usize) -> Option<DistanceRuns> {
        self.distances.block(&self.file, block)
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        let blocks = self.kept.iter().flatten().filter_map(|block| block.get()?.as_ref());
        KEPT.fetch_sub(blocks.map(|runs| self.counted_bytes(runs)).sum(), Ordering::Relaxed);
    }
}

/// Reads a table's values in bulk. What it decompresses is freed with it.
pub struct ValueReader<'a> {
    table: &'a Table,
    kept: KeptBlocks,
}

impl ValueReader<'_> {
    pub fn strides(&self) -> [usize; 4] {
        self.table.values.strides
    }

    /// Visits the value and length of each run in a range of slots.
    #[inline]
    pub fn each_run(&self, slots: Range<usize>, mut visit: impl FnMut(Value, usize)) -> Option<()> {
        let (column, mut at) = (&self.table.values, slots.start);
        while at < slots.end {
            let (block, start) = column.locate(at);
            let length = (slots.end - at).min((1 << column.block_bits) - start);
            let runs = self.table.kept_block(&self.kept, block)?;
            runs.each_run(start..start + length, |symbol, n| visit(Value::from_symbol(symbol), n));
            at += length;
        }
        Some(())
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
            let values = (0..self.values.block_count())
                .map(|block| self.values.block(&self.file, block).unwrap());
            let distances =
                (0..self.distances.block_count()).map(|block| self.distance_block(block).unwrap());
            ([self.values.strides, self.distances.strides], values.collect(), distances.collect())
        }
    }

    #[test]
    fn past_the_limit_a_six_piece_block_is_read_alike_and_not_kept() {
        let stored = include_bytes!("../tests/stored/endgames/5k0m-1k0m.tables");
        let table = file::read(stored.to_vec()).unwrap().remove(0);
        let kept = || table.kept.iter().flatten().filter(|block| block.get().is_some()).count();
        let ranks = [0; 4];

        KEPT.fetch_add(MOST_KEPT, Ordering::Relaxed);
        let (cached, kept_past_the_limit) = (table.value(ranks), kept());
        KEPT.fetch_sub(MOST_KEPT, Ordering::Relaxed);
        assert!(cached.is_some());
        assert_eq!(kept_past_the_limit, 0);
        assert_eq!((table.value(ranks), kept()), (cached, 1));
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
