//! A set of tables, and the value of a position.

use std::fmt;
use std::sync::{Arc, LazyLock};

use checkers_rules::{MoveList, Position};

use crate::index::locate;
use crate::material::Material;
use crate::recent_blocks::RecentBlocks;
use crate::table::Table;
use crate::{MAX_PIECES, Value, file};

pub(crate) static BUILT_IN_FILE: &[u8] = include_bytes!("../assets/five-pieces.tables");

/// Endgame tables. Clones share their memory, and any number of threads may probe at once.
#[derive(Clone)]
pub struct Tables {
    by_material: Arc<[Option<Arc<Table>>]>,
    /// The most pieces for which no table is missing.
    complete: u32,
    /// The most pieces in any table.
    largest: u32,
    pub(crate) recent_distances: Arc<RecentBlocks>,
}

impl Tables {
    /// The tables for up to five pieces, which are part of the program. Nothing is decompressed
    /// until it is probed.
    pub fn built_in() -> Tables {
        static BUILT_IN: LazyLock<Tables> = LazyLock::new(|| {
            let tables = file::read_unverified(BUILT_IN_FILE.into());
            Tables::empty().with(tables.expect("a test checks the built-in file"))
        });
        BUILT_IN.clone()
    }

    pub(crate) fn empty() -> Tables {
        let by_material = vec![None; Material::IDS].into();
        Tables { by_material, complete: 1, largest: 1, recent_distances: Arc::default() }
    }

    pub(crate) fn with(&self, more: Vec<Table>) -> Tables {
        let mut tables = self.clone();
        for table in more {
            tables.largest = tables.largest.max(table.material.pieces());
            let id = table.material.id();
            Arc::make_mut(&mut tables.by_material)[id] = Some(Arc::new(table));
        }
        while tables.complete < MAX_PIECES
            && Material::endings(tables.complete + 1).into_iter().all(|ending| tables.holds(ending))
        {
            tables.complete += 1;
        }
        tables
    }

    /// Whether an ending is here for both sides to move.
    pub(crate) fn holds(&self, ending: Material) -> bool {
        ending.both_turns().all(|material| self.table(material).is_some())
    }

    #[inline]
    pub(crate) fn table(&self, material: Material) -> Option<&Table> {
        self.by_material[material.id()].as_deref()
    }

    /// Every position with at most this many pieces has a [`value`](Self::value).
    #[inline]
    pub fn max_pieces(&self) -> u32 {
        self.complete
    }

    /// The result for the side to move with perfect play, or `None` outside the tables.
    pub fn value(&self, position: &Position) -> Option<Value> {
        let (mover, other, _) = position.bits();
        if mover == 0 || other == 0 {
            Some(if position.count_moves() == 0 { Value::Loss } else { Value::Win })
        } else if position.occupied().len() > self.largest {
            None
        } else if position.must_capture() {
            self.value_of_captures(position)
        } else {
            let (material, ranks) = locate(position);
            self.table(material)?.value(ranks)
        }
    }

    /// Positions with a capture pending are not stored: playing it leads to a smaller table.
    pub(crate) fn value_of_captures(&self, position: &Position) -> Option<Value> {
        let mut captures = MoveList::default();
        position.fill_moves(&mut captures);
        let mut best = Value::Loss;
        for &capture in captures.iter() {
            best = best.max(-self.value(&position.play_unchecked(capture))?);
            if best == Value::Win {
                break;
            }
        }
        Some(best)
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables").field("max_pieces", &self.complete).finish_non_exhaustive()
    }
}
