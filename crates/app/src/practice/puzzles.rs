//! Which puzzle comes next, and the player's puzzle rating.

use std::collections::HashSet;

use checkers_coach::puzzles::{self, Puzzle, Theme};
use checkers_store::{PuzzleAttempt, Store, StoreError};
use rand::seq::IndexedRandom;
use serde::Serialize;
use specta::Type;

use super::course;
use crate::data::Storage;
use crate::elo;

/// The next puzzle is one of this many that are nearest to the player's rating.
const CANDIDATES: usize = 25;

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PuzzlesView {
    /// Nothing until a puzzle has been tried.
    rating: Option<u16>,
    solved: usize,
    daily_done: bool,
    themes: Vec<ThemeRow>,
}

#[derive(Debug, Serialize, Type)]
pub struct ThemeRow {
    name: &'static str,
    title: &'static str,
    description: &'static str,
    puzzles: usize,
    solved: usize,
}

pub fn overview(storage: &Storage, day: u32) -> PuzzlesView {
    let attempts = storage.read_or_default(Store::puzzle_attempts);
    let solved: HashSet<_> = attempts.iter().filter(|a| a.solved).map(|a| a.position).collect();
    let row = |theme: &Theme| {
        let all = puzzles::all().iter().filter(|puzzle| puzzle.themes.contains(theme));
        ThemeRow {
            name: theme.name(),
            title: theme.title(),
            description: theme.description(),
            puzzles: all.clone().count(),
            solved: all.filter(|puzzle| solved.contains(&puzzle.position)).count(),
        }
    };
    PuzzlesView {
        rating: attempts.last().map(|attempt| attempt.rating_after),
        solved: solved.len(),
        daily_done: course::progress(storage)(daily_key(day)) > 0,
        themes: Theme::ALL.iter().map(row).filter(|row| row.puzzles > 0).collect(),
    }
}

/// One near the player's rating that they have not tried, while any such is left.
pub fn next(theme: Option<&str>, attempts: &[PuzzleAttempt]) -> Option<&'static Puzzle> {
    let tried: HashSet<_> = attempts.iter().map(|attempt| attempt.position).collect();
    let fits =
        |puzzle: &&Puzzle| theme.is_none_or(|name| puzzle.themes.iter().any(|t| t.name() == name));
    let (seen, mut fresh): (Vec<_>, Vec<_>) =
        puzzles::all().iter().filter(fits).partition(|puzzle| tried.contains(&puzzle.position));
    let rating = rating(attempts);
    fresh.sort_by_key(|puzzle| puzzle.rating.abs_diff(rating));
    fresh.truncate(CANDIDATES);
    fresh.choose(&mut rand::rng()).or(seen.choose(&mut rand::rng())).copied()
}

/// The same for everyone on a day, and neither among the easiest nor the hardest.
pub fn daily(day: u32) -> Option<&'static Puzzle> {
    /// A prime, so that every candidate has its day before one comes again.
    const STRIDE: u64 = 104_729;
    let all = by_rating();
    let middle = &all[all.len() / 4..all.len() - all.len() / 4];
    middle.get((u64::from(day) * STRIDE).checked_rem(middle.len() as u64)? as usize).copied()
}

pub fn daily_key(day: u32) -> String {
    format!("daily/{day}")
}

/// Only the first attempt at a puzzle is rated.
pub fn rate(store: &Store, puzzle: &Puzzle, solved: bool) -> Result<Option<String>, StoreError> {
    let attempts = store.puzzle_attempts()?;
    if attempts.iter().any(|attempt| attempt.position == puzzle.position) {
        return Ok(None);
    }
    let before = rating(&attempts);
    let rating_after = elo::after(before, puzzle.rating, solved.into(), attempts.len());
    let (position, puzzle_rating) = (puzzle.position, puzzle.rating);
    store.add_puzzle_attempt(&PuzzleAttempt { position, solved, puzzle_rating, rating_after })?;
    let (sign, change) =
        (if rating_after < before { '−' } else { '+' }, rating_after.abs_diff(before));
    let cause = if solved { "" } else { "Not at the first try. " };
    Ok(Some(format!("{cause}Puzzle rating {rating_after} ({sign}{change}).")))
}

/// A new player starts among the easiest tenth.
fn rating(attempts: &[PuzzleAttempt]) -> u16 {
    let first = || by_rating().get(puzzles::all().len() / 10).map_or(0, |puzzle| puzzle.rating);
    attempts.last().map_or_else(first, |attempt| attempt.rating_after)
}

fn by_rating() -> Vec<&'static Puzzle> {
    let mut all: Vec<_> = puzzles::all().iter().collect();
    all.sort_by_key(|puzzle| (puzzle.rating, &puzzle.id));
    all
}
