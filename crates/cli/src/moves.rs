use std::io::{self, Write};
use std::process::ExitCode;

use crate::arguments::Fen;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    fen: Fen,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut moves = args.fen.position().legal_moves();
    moves.sort_by(|a, b| a.path().cmp(b.path()));
    for mv in moves.iter() {
        writeln!(io::stdout(), "{mv}")?;
    }
    Ok(ExitCode::SUCCESS)
}
