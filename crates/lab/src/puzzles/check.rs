//! Searching a sample of the puzzles again, more deeply than they were confirmed.

use std::path::Path;

use anyhow::Result;
use checkers_coach::puzzles::Puzzle;
use checkers_engine::Engine;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::confirm::{CONFIRMING_NODES, Finding, Margins, findings};
use super::engine::engine;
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
    let search = |engine: &mut Engine, puzzle: &Puzzle| -> Vec<Finding> {
        engine.clear();
        bar.inc(1);
        findings(engine, puzzle, nodes).collect()
    };
    let found: Vec<_> = sample.par_iter().map_init(|| engine(16), search).collect();

    let mut sound = 0;
    for (puzzle, found) in sample.iter().zip(found) {
        if found.iter().all(|finding| finding.supports(puzzle, Margins::SOUND)) {
            sound += 1;
        } else {
            println!("removed {puzzle}\t{found:?}");
            collection.puzzles.retain(|kept| kept.id != puzzle.id);
        }
    }
    println!("{sound} of {} sound and unique", sample.len());
    collection.write(path)
}

#[cfg(test)]
mod tests {
    use checkers_coach::puzzles::parse;

    use super::*;

    #[test]
    fn only_a_solution_that_wins_and_stands_alone_is_kept() {
        let rows = [
            "B:WK10,K17,K19:BK25,K26,K31\t26-23 19x26 31x22x13\t600",
            // Red wins with other moves too.
            "B:W12,K31:B1,2,3,19\t19-23 12-8 3x12\t600",
            // White need not give the man away.
            "B:WK1,K32:BK4,K29\t4-8 1-6 8-11 6-10 29-25 10-15 11x18\t600",
        ];
        let (folder, puzzles) = (tempfile::tempdir().unwrap(), parse(&rows.join("\n")).unwrap());
        let path = folder.path().join("puzzles.tsv");
        Collection { games: 20, puzzles: puzzles.clone() }.write(&path).unwrap();
        run(&path, &Args { seed: 1, sample: 10, times: 1 }).unwrap();
        assert_eq!(Collection::read(&path).unwrap().puzzles, puzzles[..1]);
    }
}
