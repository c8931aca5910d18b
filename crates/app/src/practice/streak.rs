//! The streak: puzzles from easy to hard, until the first miss.

use checkers_coach::puzzles::{Listing, Theme, listings};
use rand::seq::IteratorRandom;

use crate::history::attempts::Streak;

/// Each puzzle comes from the next band of ratings, so that none comes twice in a run.
const BAND: usize = 50;
/// Once the bands run out, the run goes on among this many of the hardest.
const HARDEST: usize = 200;
/// A run begins with this many wins, since it may be a newcomer's first.
const FIRST_WINS: u32 = 5;

pub fn next_puzzle(run: Streak) -> Option<&'static Listing> {
    let all = listings();
    let easiest = usize::from(all.first()?.rating);
    let [from, to] = [0, 1].map(|band| {
        let rating = easiest + BAND * (run.length as usize + band);
        all.partition_point(|puzzle| usize::from(puzzle.rating) < rating)
    });
    let hardest = all.len().saturating_sub(HARDEST);
    let band = if from < hardest { &all[from..to.max(from + 1)] } else { &all[hardest..] };
    let fitting = band.iter().filter(|it| run.length >= FIRST_WINS || !it.has(Theme::Escape));
    fitting.choose(&mut rand::rng())
}
