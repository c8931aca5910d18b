use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use crate::arguments::Fen;

#[derive(clap::Args)]
pub struct Args {
    /// The length of the sequences, in plies
    depth: u8,
    #[command(flatten)]
    fen: Fen,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let started = Instant::now();
    let leaves = checkers_rules::perft(&args.fen.position(), args.depth);
    let seconds = started.elapsed().as_secs_f64();
    writeln!(io::stdout(), "{leaves}")?;
    writeln!(io::stderr(), "{seconds:.3} s, {:.1} M leaves/s", leaves as f64 / seconds / 1e6)?;
    Ok(ExitCode::SUCCESS)
}
