use std::io::{self, Write};
use std::process::ExitCode;

use checkers_engine::Book;
use serde::Serialize;

use crate::arguments::Fen;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    fen: Fen,
    /// Print one JSON object for each move
    #[arg(long)]
    json: bool,
}

/// The fields that scripts may rely on.
#[derive(Serialize)]
struct Row {
    #[serde(rename = "move")]
    mv: String,
    /// In men, for the side to move.
    score: f64,
    sound: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    for known in Book::built_in().moves(&args.fen.position()) {
        let (mv, score) = (known.mv.to_string(), f64::from(known.score.points()) / 100.0);
        let line = match (args.json, known.is_sound) {
            (true, sound) => serde_json::to_string(&Row { mv, score, sound })?,
            (false, true) => format!("{mv} {score:+.2} sound"),
            (false, false) => format!("{mv} {score:+.2}"),
        };
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(ExitCode::SUCCESS)
}
