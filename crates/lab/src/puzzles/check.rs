//! Searching every puzzle again, and retiring each that has a second solution or none.

use std::path::{Path, PathBuf};

use anyhow::Result;
use checkers_coach::puzzles::Puzzle;
use checkers_endgames::Tables;
use checkers_engine::Engine;
use rayon::prelude::*;

use super::confirm::{Margins, Question, questions};
use super::engine::engine;
use super::file::Collection;
use crate::second_look::{Rung, settle};

const RUNGS: [Rung; 4] = [(20_000, 90), (120_000, 35), (700_000, 15), (4_000_000, 0)];
/// The file is written after so many puzzles.
const BATCH: usize = 250;

#[derive(clap::Args)]
pub struct Args {
    /// A data folder that holds larger tables
    #[arg(long)]
    tables: Option<PathBuf>,
    /// Skip so many, to go on with a run that was stopped
    #[arg(long, default_value_t = 0)]
    from: usize,
}

pub fn run(path: &Path, args: &Args) -> Result<()> {
    let mut collection = Collection::read(path)?;
    let tables = args.tables.as_ref().map_or_else(Tables::built_in, |it| Tables::open(it).0);
    let with_tables = || {
        let mut engine = engine(8);
        engine.set_tables(tables.clone());
        engine
    };
    let all = collection.puzzles.len();
    for first in (args.from..all).step_by(BATCH) {
        let end = all.min(first + BATCH);
        let batch = collection.puzzles[first..end].par_iter_mut();
        batch.filter(|puzzle| !puzzle.is_retired).for_each_init(with_tables, |engine, puzzle| {
            if let Some(flaw) = flaw(engine, puzzle) {
                puzzle.is_retired = true;
                println!("{puzzle}\t{flaw}");
            }
        });
        collection.write(path)?;
        eprintln!("{end} of {all} checked");
    }
    let retired = collection.puzzles.iter().filter(|puzzle| puzzle.is_retired).count();
    println!("{} are sound and unique, and {retired} are retired", all - retired);
    Ok(())
}

fn flaw(engine: &mut Engine, puzzle: &Puzzle) -> Option<String> {
    engine.clear();
    questions(puzzle).into_iter().find_map(|Question { game, only, finding }| {
        let margin = |points| finding(points).margin(puzzle, Margins::SOUND);
        let line = settle(engine, (&game, &only), &RUNGS, margin)?;
        let found = finding(line.score.points());
        (margin(line.score.points()) < 0)
            .then(|| format!("{found:?}: {} after {} plies", line.moves[0], game.moves().len()))
    })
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
        Collection { games: 20, puzzles }.write(&path).unwrap();
        run(&path, &Args { tables: None, from: 0 }).unwrap();
        let checked = Collection::read(&path).unwrap().puzzles;
        assert!(checked.iter().map(|puzzle| puzzle.is_retired).eq([false, true, true]));
    }
}
