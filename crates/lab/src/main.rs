//! The tools that make and measure the engine. Internal to Checkers Master, and never shipped.

mod book;
mod files;
mod matches;
mod openings;
mod progress;
mod record;
mod selfplay;
mod tables;
mod train;
mod weights;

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
    /// Build the opening book
    Book(book::Args),
    /// Remake the built-in endgame tables
    Tables(tables::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Match(args) => matches::run(&args),
        Command::Book(args) => book::run(&args),
        Command::Tables(args) => tables::run(&args),
    }
}
