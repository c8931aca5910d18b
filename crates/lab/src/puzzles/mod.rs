//! Making the puzzles: mining, checking and rating. Each step rewrites one file.

mod check;
mod confirm;
mod engine;
mod file;
mod games;
mod mine;
mod rate;
mod stock;

use std::path::PathBuf;

use anyhow::Result;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, global = true, default_value = "crates/coach/data/puzzles.tsv")]
    file: PathBuf,
    #[command(subcommand)]
    step: Step,
}

#[derive(clap::Subcommand)]
enum Step {
    /// Play games and add their puzzles, going on from the last game that the file records
    Mine(mine::Args),
    /// Search every puzzle again, and retire those that fail
    Check(check::Args),
    /// Rate every puzzle by the levels that solve it
    Rate(rate::Args),
}

pub fn run(args: &Args) -> Result<()> {
    match &args.step {
        Step::Mine(step) => mine::run(&args.file, step),
        Step::Check(step) => check::run(&args.file, step),
        Step::Rate(step) => rate::run(&args.file, step),
    }
}
