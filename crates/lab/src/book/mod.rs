//! Making the opening book, and measuring it.

mod build;
mod confirm;
mod draft;
mod guide;
mod measure;
mod only_moves;
mod plan;
mod search;

#[derive(clap::Subcommand)]
enum Command {
    /// Grow or deepen a book
    Build(build::Args),
    /// Say how far collections stay in a book, and what it thinks of each ballot
    Measure(measure::Args),
    /// Search a sample of the opening trainer's moves far deeper than the book did
    Confirm(confirm::Args),
    /// Search every only move again, and mend the book where one does not stand
    OnlyMoves(only_moves::Args),
}

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    match &args.command {
        Command::Build(args) => build::run(args),
        Command::Measure(args) => measure::run(args),
        Command::Confirm(args) => confirm::run(args),
        Command::OnlyMoves(args) => only_moves::run(args),
    }
}
