//! Finding puzzles. Each game has its own seed, and a round's games all start from the same
//! stock, so a run can be stopped and resumed, and gives the same file on any number of cores.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::Result;
use checkers_coach::puzzles::{Puzzle, Theme};
use checkers_engine::Engine;
use checkers_rules::{Position, Side};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::confirm::{CONFIRMING_NODES, is_clear};
use super::engine::engine;
use super::file::Collection;
use super::games;
use crate::progress;

const ROUND: u32 = 20;
/// Most drafts fail a small search, so few reach the large one.
const SEARCHES: [u64; 3] = [1_000, 8_000, CONFIRMING_NODES];
/// Puzzles from one game look alike.
const MOST_FROM_A_GAME: usize = 2;
/// The most puzzles whose solutions are the same moves.
const MOST_ALIKE: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    seed: u32,
    /// The games to have played in all, rounded up to a whole round
    #[arg(long)]
    games: u32,
}

/// A puzzle is wanted while one of its themes has fewer than this. Endings are far the easiest
/// to find, so they are counted apart.
fn quota((theme, is_ending): Shelf) -> usize {
    let (middlegames, endings) = match theme {
        Theme::TwoForOne => (440, 60),
        Theme::ThreeForOne | Theme::ThreeForTwo | Theme::LongStroke => (240, 20),
        Theme::Fork | Theme::Trap | Theme::Threat => (180, 60),
        Theme::RightCapture => (130, 20),
        Theme::Breeches | Theme::Squeeze => (90, 80),
        Theme::InAndOut | Theme::Escape => (80, 50),
        Theme::Ending => (0, 0),
    };
    if is_ending { endings } else { middlegames }
}

/// A theme, and whether the puzzle is an ending.
type Shelf = (Theme, bool);

fn shelves(puzzle: &Puzzle) -> impl Iterator<Item = Shelf> {
    let is_ending = puzzle.themes.contains(&Theme::Ending);
    puzzle.themes.iter().map(move |&theme| (theme, is_ending))
}

pub fn run(path: &Path, args: &Args) -> Result<()> {
    let mut collection = if path.exists() { Collection::read(path)? } else { Default::default() };
    let mut stock = Stock::default();
    collection.puzzles.iter().for_each(|puzzle| stock.add(puzzle));
    let bar = progress::bar(args.games.into());
    while collection.games < args.games {
        let round = (collection.games..collection.games + ROUND).into_par_iter();
        let seeds = round.map(|game| u64::from(args.seed) << 32 | u64::from(game));
        let found: Vec<Vec<Puzzle>> =
            seeds.map_init(|| engine(2), |engine, seed| mine(engine, seed, &stock)).collect();
        for puzzle in found.into_iter().flatten() {
            if stock.wants(&puzzle) {
                stock.add(&puzzle);
                collection.puzzles.push(puzzle);
            }
        }
        collection.games += ROUND;
        collection.write(path)?;
        bar.set_position(collection.games.into());
    }
    collection.summarise();
    Ok(())
}

/// The puzzles from one game, those that are most needed first.
fn mine(engine: &mut Engine, seed: u64, stock: &Stock) -> Vec<Puzzle> {
    engine.clear();
    let slips = games::slips(engine, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let mut drafts: Vec<Puzzle> =
        slips.iter().filter_map(Puzzle::draft).filter(|draft| stock.wants(draft)).collect();
    drafts.sort_by_key(|draft| stock.percent_filled(draft));
    let mut found: Vec<Puzzle> = Vec::new();
    for draft in drafts {
        let is_like = |other: &Puzzle| {
            other.themes[0] == draft.themes[0] || other.solution[0] == draft.solution[0]
        };
        if found.len() < MOST_FROM_A_GAME
            && !found.iter().any(is_like)
            && SEARCHES.iter().all(|&nodes| is_clear(engine, &draft, nodes))
        {
            found.push(draft);
        }
    }
    found
}

/// What has been found so far.
#[derive(Default)]
struct Stock {
    shelves: HashMap<Shelf, usize>,
    /// Starts and ends, so that no puzzle is the tail of another.
    positions: HashSet<Position>,
    solutions: HashMap<Vec<u8>, usize>,
}

impl Stock {
    fn add(&mut self, puzzle: &Puzzle) {
        shelves(puzzle).for_each(|shelf| *self.shelves.entry(shelf).or_default() += 1);
        self.positions.extend(landmarks(puzzle));
        *self.solutions.entry(squares(puzzle)).or_default() += 1;
    }

    fn wants(&self, puzzle: &Puzzle) -> bool {
        self.percent_filled(puzzle) < 100
            && !landmarks(puzzle).iter().any(|position| self.positions.contains(position))
            && self.solutions.get(&squares(puzzle)).is_none_or(|&alike| alike < MOST_ALIKE)
    }

    /// How near its quota the puzzle's scarcest theme is.
    fn percent_filled(&self, puzzle: &Puzzle) -> usize {
        let filled =
            |shelf| (100 * self.shelves.get(&shelf).unwrap_or(&0)).checked_div(quota(shelf));
        shelves(puzzle).filter_map(filled).min().unwrap_or(100)
    }
}

/// A puzzle's start and end with Red to move, which colour-swapped twins share.
fn landmarks(puzzle: &Puzzle) -> [Position; 2] {
    [puzzle.position, puzzle.end()].map(|at| at.with_red_to_move())
}

/// The squares of a solution, numbered from the solver's side.
fn squares(puzzle: &Puzzle) -> Vec<u8> {
    let numbers = puzzle.solution.iter().flat_map(|mv| mv.path()).map(|square| square.number());
    numbers.map(|n| if puzzle.position.turn() == Side::Red { n } else { 33 - n }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_always_gives_the_same_puzzles_and_no_twin_is_wanted() {
        let (engine, mut stock) = (&mut engine(2), Stock::default());
        let mut games = (0..20).map(|seed| (seed, mine(engine, seed, &stock)));
        let (seed, found) = games.find(|(_, found)| !found.is_empty()).unwrap();
        assert_eq!(mine(engine, seed, &stock), found);

        let twin = Puzzle::draft(&found[0].position.swap_colours()).unwrap();
        assert!(stock.wants(&twin));
        stock.add(&found[0]);
        assert!(!stock.wants(&twin));
    }
}
