use std::io::{self, Write};
use std::process::ExitCode;

use checkers_endgames::{MAX_PIECES, Tables};
use checkers_rules::Game;

use crate::arguments::Fen;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    fen: Fen,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let position = args.fen.position();
    let needs_built_tables = position.occupied().len() == MAX_PIECES;
    let tables = match checkers_store::data_dir() {
        Ok(data_dir) if needs_built_tables => crate::tables::open(&data_dir)?,
        _ => Tables::built_in(),
    };
    let Some(value) = tables.value(&position) else {
        writeln!(io::stdout(), "unknown")?;
        if needs_built_tables {
            writeln!(io::stderr(), "six pieces need `checkers tables build --pieces 6`")?;
        }
        return Ok(ExitCode::SUCCESS);
    };
    let distance = tables.distance(&position).map(describe).unwrap_or_default();
    writeln!(io::stdout(), "{value}{distance}")?;
    Ok(ExitCode::SUCCESS)
}

fn describe(distance: u32) -> String {
    let plies = match distance {
        0 => return " (no legal move)".into(),
        1 => "1 ply".into(),
        _ => format!("{distance} plies"),
    };
    let is_too_long = distance as usize > Game::QUIET_PLY_LIMIT;
    let caveat = if is_too_long { "; the 40-move rule would draw it first" } else { "" };
    format!(" ({plies} to the next capture, man move or end of the game{caveat})")
}
