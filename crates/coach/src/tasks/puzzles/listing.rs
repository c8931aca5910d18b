//! The shipped puzzles as a list to count and to choose from. Reading it parses no position and
//! replays no line, so it is quick however many there are.

use std::sync::LazyLock;

use super::puzzle::Puzzle;
use super::text::{RETIRED, parse_row, rows};
use super::theme::Theme;

pub(super) const SHIPPED: &str = include_str!("../../../data/puzzles.tsv");

#[derive(Debug)]
pub struct Listing {
    /// As its position prints itself.
    pub fen: &'static str,
    pub rating: u16,
    /// A bit for each.
    themes: u16,
    row: &'static str,
}

/// Those that are set, from the easiest to the hardest.
pub fn listings() -> &'static [Listing] {
    static ALL: LazyLock<Vec<Listing>> = LazyLock::new(|| listed(false));
    &ALL
}

/// Those that only players' records still name.
pub fn retired() -> &'static [Listing] {
    static ALL: LazyLock<Vec<Listing>> = LazyLock::new(|| listed(true));
    &ALL
}

fn listed(is_retired: bool) -> Vec<Listing> {
    let read = |(row, _)| Listing::read(row).expect("a test reads the shipped puzzles");
    let rows = rows(SHIPPED).filter(|(row, _)| row.ends_with(RETIRED) == is_retired);
    let mut all: Vec<Listing> = rows.map(read).collect();
    all.sort_by_key(|listing| listing.rating);
    all
}

impl Listing {
    pub fn has(&self, theme: Theme) -> bool {
        self.themes & bit(theme) != 0
    }

    pub fn puzzle(&self) -> Puzzle {
        parse_row(self.row).expect("a test reads the shipped puzzles")
    }

    fn read(row: &'static str) -> Option<Listing> {
        let mut columns = row.split('\t');
        let (fen, rating) = (columns.next()?, columns.nth(1)?.parse().ok()?);
        let themes = columns.next()?.split(',').map(|name| name.parse().ok().map(bit));
        Some(Listing { fen, rating, themes: themes.sum::<Option<u16>>()?, row })
    }
}

fn bit(theme: Theme) -> u16 {
    1 << theme as u16
}
