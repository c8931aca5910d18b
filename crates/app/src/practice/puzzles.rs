//! Which puzzle comes next, the player's puzzle rating, and the puzzles that they have missed.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use checkers_coach::Task;
use checkers_coach::puzzles::{Listing, Theme, listings, retired};
use checkers_rules::{Position, Side};
use checkers_store::Terms;
use checkers_words::Phrase;
use rand::seq::IndexedRandom;
use serde::Serialize;
use specta::Type;

use super::bookmark::Bookmark;
use super::request::TaskRequest;
use super::view::Scene;
use crate::data::Storage;
use crate::day::Day;
use crate::history::attempts::{Attempts, Deed, Streak, Topic};
use crate::history::milestones::{Course, Milestones};
use crate::history::schedule::{Deck, Tally};
use crate::views::Frame;

/// The next puzzle is one of this many that are nearest to the player's rating.
const CANDIDATES: usize = 25;

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PuzzlesView {
    /// Nothing until a puzzle has been tried.
    rating: Option<u16>,
    solved: usize,
    /// Whether a rated puzzle has been left half done.
    is_begun: bool,
    daily: Option<Frame>,
    daily_done: bool,
    streak: Streak,
    missed: Tally,
    themes: Vec<ThemeRow>,
}

#[derive(Debug, Serialize, Type)]
pub struct ThemeRow {
    name: &'static str,
    title: Phrase,
    description: Phrase,
    cover: Scene,
    solved: usize,
}

pub fn overview(storage: &Storage) -> PuzzlesView {
    let attempts = attempts(storage);
    let solved = attempts.rated().filter(|(attempt, _)| attempt.deed == Deed::Solved);
    let ever_listed_as =
        |fen: &str| listed_as(fen).or_else(|| retired().iter().find(|it| it.fen == fen));
    let solved: Vec<_> = solved.map(|(attempt, _)| ever_listed_as(&attempt.fen)).collect();
    let listed: Vec<_> = solved.iter().flatten().collect();
    let row = |&theme: &Theme| {
        Some(ThemeRow {
            name: theme.name(),
            title: theme.title(),
            description: theme.description(),
            cover: cover(theme)?,
            solved: listed.iter().filter(|puzzle| puzzle.has(theme)).count(),
        })
    };
    let left = storage.get::<Bookmark>(&TaskRequest::Puzzle { theme: None }.key());
    PuzzlesView {
        rating: attempts.rating(None).value(),
        solved: solved.len(),
        is_begun: left.is_some_and(|left| left.is_begun()),
        daily: daily(storage.today()).map(|listing| Frame::new(&listing.puzzle().position, None)),
        daily_done: is_daily_done(storage),
        streak: attempts.streak(),
        missed: missed(storage).tally(),
        themes: Theme::ALL.iter().filter_map(row).collect(),
    }
}

/// The point of one of a theme's easiest puzzles. Each theme takes another, so that no two that
/// share puzzles look alike.
fn cover(theme: Theme) -> Option<Scene> {
    let fitting = listings().iter().filter(|it| it.has(theme) && it.fen.starts_with('B'));
    let puzzle = fitting.cycle().nth(theme as usize)?.puzzle();
    let (key, last_move) = (puzzle.key_moment(), puzzle.solution.len() - 1);
    let is_quiet = puzzle.solution.get(1).is_some_and(|reply| !reply.is_capture());
    let ply = key.as_ref().map_or(if is_quiet { 0 } else { last_move }, |&(ply, _)| ply);
    Scene::along(&puzzle.position, &puzzle.solution, Side::Red, key).into_iter().nth(ply)
}

pub fn find(position: &Position) -> Option<&'static Listing> {
    listed_as(&position.to_string())
}

fn listed_as(fen: &str) -> Option<&'static Listing> {
    static BY_FEN: LazyLock<HashMap<&str, &Listing>> =
        LazyLock::new(|| listings().iter().map(|listing| (listing.fen, listing)).collect());
    BY_FEN.get(fen).copied()
}

pub fn attempts(storage: &Storage) -> Attempts {
    storage.read_or_stand_in(|facts| Attempts::read(facts, Topic::Puzzles))
}

pub fn missed(storage: &Storage) -> Deck {
    let deck = Deck::new(Topic::Puzzles, &attempts(storage), &[], storage.today());
    deck.only(|card| find(&card.position).map(|_| card))
}

/// One near the player's rating that they have not met, while any such is left. A newcomer's
/// are all wins, unless they ask for escapes.
pub fn next(storage: &Storage, theme: Option<&str>) -> Option<&'static Listing> {
    let (attempts, missed) = (attempts(storage), missed(storage));
    let met = attempts.rated().map(|(attempt, _)| attempt.fen.clone());
    let met: HashSet<String> =
        met.chain(missed.cards().map(|it| it.position.to_string())).collect();
    let theme = theme.map(str::parse::<Theme>).transpose().ok()?;
    let rating = attempts.rating(None);
    let allows_draws = rating.is_settled() || theme == Some(Theme::Escape);
    let fitting = listings().iter().filter(|puzzle| {
        theme.is_none_or(|theme| puzzle.has(theme)) && (allows_draws || !puzzle.has(Theme::Escape))
    });
    let (seen, mut fresh): (Vec<_>, Vec<_>) = fitting.partition(|puzzle| met.contains(puzzle.fen));
    let rating = rating.value().unwrap_or_else(first_rating);
    fresh.sort_by_key(|puzzle| puzzle.rating.abs_diff(rating));
    fresh.truncate(CANDIDATES);
    fresh.choose(&mut rand::rng()).or(seen.choose(&mut rand::rng())).copied()
}

/// The same for everyone on a day, and neither among the easiest nor the hardest. It is a win,
/// since it may be anyone's first.
pub fn daily(day: Day) -> Option<&'static Listing> {
    /// A prime, so that every candidate has its day before one comes again.
    const STRIDE: u64 = 104_729;
    let all = listings();
    let middle = &all[all.len() / 4..all.len() - all.len() / 4];
    let wins: Vec<_> = middle.iter().filter(|puzzle| !puzzle.has(Theme::Escape)).collect();
    wins.get((u64::from(day.0) * STRIDE).checked_rem(wins.len() as u64)? as usize).copied()
}

pub fn is_daily_done(storage: &Storage) -> bool {
    storage.read_or_stand_in(Milestones::read).steps(&Course::Daily(storage.today())) > 0
}

/// Nothing once it has been tried, since only the first attempt at a puzzle is rated.
pub fn terms(storage: &Storage, listing: &Listing) -> Option<Terms> {
    let is_new = attempts(storage).rated().all(|(attempt, _)| attempt.fen != listing.fen);
    is_new.then(|| Terms { opponent: listing.rating, first_rating: first_rating(), carried: 0 })
}

/// A new player starts among the easiest tenth.
fn first_rating() -> u16 {
    listings().get(listings().len() / 10).map_or(0, |puzzle| puzzle.rating)
}
