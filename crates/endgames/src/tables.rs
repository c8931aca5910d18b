//! A set of tables, and the value of a position.

use std::fmt;
use std::sync::{Arc, LazyLock};

use checkers_rules::{MoveList, Position};

use crate::bytes::Bytes;
use crate::ending_file::{Damage, MappedEnding};
use crate::index::locate;
use crate::material::Material;
use crate::table::Table;
use crate::{MAX_PIECES, Value, file};

pub(crate) static BUILT_IN_FILE: &[u8] = include_bytes!("../assets/five-pieces.tables");

/// Endgame tables. Clones share their memory, and any number of threads may probe at once.
#[derive(Clone)]
pub struct Tables {
    by_material: Arc<[Option<Source>]>,
    /// The most pieces for which no table is missing.
    complete: u32,
    /// The most pieces in any table.
    largest: u32,
}

#[derive(Clone)]
enum Source {
    Held(Arc<Table>),
    Mapped(Arc<MappedEnding>),
}

impl Tables {
    /// The tables for up to five pieces, which are part of the program. Nothing is decompressed
    /// until it is probed.
    pub fn built_in() -> Tables {
        static BUILT_IN: LazyLock<Tables> = LazyLock::new(|| {
            let held = file::read_unverified(Bytes::Held(BUILT_IN_FILE.into()));
            let mut tables = Tables::empty();
            tables.add(held.expect("a test checks the built-in file"));
            tables
        });
        BUILT_IN.clone()
    }

    pub(crate) fn empty() -> Tables {
        Tables { by_material: vec![None; Material::IDS].into(), complete: 1, largest: 1 }
    }

    pub(crate) fn add(&mut self, more: Vec<Table>) {
        for table in more {
            self.insert(table.material, Source::Held(Arc::new(table)));
        }
        while self.complete < MAX_PIECES
            && Material::endings(self.complete + 1).into_iter().all(|ending| self.holds(ending))
        {
            self.complete += 1;
        }
    }

    /// It has yet to be checked, so it adds nothing to [`max_pieces`](Self::max_pieces).
    pub(crate) fn add_mapped(&mut self, mapped: MappedEnding) {
        let (ending, source) = (mapped.file.ending, Source::Mapped(Arc::new(mapped)));
        ending.both_turns().for_each(|material| self.insert(material, source.clone()));
    }

    fn insert(&mut self, material: Material, source: Source) {
        self.largest = self.largest.max(material.pieces());
        Arc::make_mut(&mut self.by_material)[material.id()] = Some(source);
    }

    /// Whether an ending is here for both sides to move.
    pub(crate) fn holds(&self, ending: Material) -> bool {
        ending.both_turns().all(|material| self.table(material).is_some())
    }

    #[inline]
    pub(crate) fn table(&self, material: Material) -> Option<&Table> {
        match self.by_material[material.id()].as_ref()? {
            Source::Held(table) => Some(table),
            Source::Mapped(ending) => ending.table(material),
        }
    }

    /// Every position with at most this many pieces has a [`value`](Self::value).
    #[inline]
    pub fn max_pieces(&self) -> u32 {
        self.complete
    }

    /// The most pieces in any ending that is here. Beyond [`max_pieces`](Self::max_pieces), some
    /// positions have a [`value`](Self::value) and others have none.
    #[inline]
    pub fn reach(&self) -> u32 {
        self.largest
    }

    /// The seven-piece files that have failed their check, which each gets when first probed.
    /// Their positions have no value.
    pub fn damage_found(&self) -> Vec<Damage> {
        let endings = (2..=self.largest).flat_map(Material::endings);
        let damage = |ending: Material| match self.by_material[ending.id()].as_ref()? {
            Source::Held(_) => None,
            Source::Mapped(mapped) => mapped.damage(),
        };
        endings.filter_map(damage).collect()
    }

    /// The result for the side to move with perfect play and the 40 moves counted from here, or
    /// `None` outside the tables.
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
    fn value_of_captures(&self, position: &Position) -> Option<Value> {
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
