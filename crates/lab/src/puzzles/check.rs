//! Searching a sample of the puzzles again, more deeply than they were confirmed.

use std::path::Path;

use anyhow::Result;
use checkers_coach::puzzles::Puzzle;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::confirm::{CONFIRMING_NODES, Finding, Margins, findings};
use super::engine;
use super::file::Collection;
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// Chooses the sample
    #[arg(long)]
    seed: u64,
    #[arg(long, default_value_t = 300)]
    sample: usize,
    /// How many times the confirming search to spend
    #[arg(long, default_value_t = 10)]
    times: u32,
}

pub fn run(path: &Path, args: &Args) -> Result<()> {
    let mut collection = Collection::read(path)?;
    let mut sample = collection.puzzles.clone();
    sample.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(args.seed));
    sample.truncate(args.sample);

    let (nodes, bar) =
        (CONFIRMING_NODES * u64::from(args.times), progress::bar(sample.len() as u64));
    let search = |engine: &mut checkers_engine::Engine, puzzle: &Puzzle| -> Vec<Finding> {
        engine.clear();
        bar.inc(1);
        findings(engine, puzzle, nodes).collect()
    };
    let found: Vec<_> = sample.par_iter().map_init(|| engine(16), search).collect();

    let (mut sound, mut clear) = (0, 0);
    for (puzzle, found) in sample.iter().zip(found) {
        let meets = |margins| found.iter().all(|finding| finding.supports(puzzle, margins));
        sound += usize::from(meets(Margins::SOUND));
        if meets(Margins::CLEAR) {
            clear += 1;
        } else {
            println!("removed {puzzle}\t{found:?}");
            collection.puzzles.retain(|kept| kept.id != puzzle.id);
        }
    }
    println!("{sound} of {} sound and unique; {clear} by clear margins, and kept", sample.len());
    collection.write(path)
}
