//! The tools that make and measure the engine. Internal to Checkers Master, and never shipped.

mod agreement;
mod arguments;
mod audit;
mod book;
mod classics;
mod convert;
mod files;
mod ladder;
mod level_games;
mod matches;
mod openings;
mod problems;
mod progress;
mod puzzles;
mod record;
mod review_bench;
mod second_look;
mod selfplay;
mod tables;
mod train;
mod verdicts;

use clap::Parser;

#[derive(Parser)]
#[command(name = "lab", about)]
enum Command {
    /// Play the engine against itself, to make training games
    Selfplay(selfplay::Args),
    /// Fit a network to self-play games
    Train(train::Args),
    /// Play two players against each other, and report the Elo between them
    Match(matches::Args),
    /// Build, measure and confirm the opening book
    Book(book::Args),
    /// Play random won endings against the best defence
    Convert(convert::Args),
    /// Mine, check and rate the puzzles
    Puzzles(puzzles::Args),
    /// Solve every problem of some books by the hints, and count those that are set aside
    Problems(problems::Args),
    /// Measure the strokes that are seen, the wins that are clean and the results that are proved
    Verdicts(verdicts::Args),
    /// Remake the built-in endgame tables
    Tables(tables::Args),
    /// Check what the coach says about games between levels 1-6
    Audit(audit::Args),
    /// Check that Hint, coach mode, review and drills agree, in games with random slips
    Agreement(agreement::Args),
    /// Solve the drills of the classic endings, with the seven-piece tables
    Classics(classics::Args),
    /// Time the review of whole games
    ReviewBench(review_bench::Args),
    /// Measure each level against the one below
    Ladder(ladder::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Match(args) => matches::run(&args),
        Command::Book(args) => book::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
        Command::Problems(args) => problems::run(&args),
        Command::Verdicts(args) => verdicts::run(&args),
        Command::Tables(args) => tables::run(&args),
        Command::Audit(args) => audit::run(&args),
        Command::Agreement(args) => agreement::run(&args),
        Command::Classics(args) => classics::run(&args),
        Command::ReviewBench(args) => review_bench::run(&args),
        Command::Ladder(args) => ladder::run(&args),
    }
}
