use std::io::{self, Write};
use std::process::ExitCode;

use checkers_endgames::{BUILT_IN_PIECES, PARTIAL_PIECES, Set, Tables};
use checkers_rules::Game;

use crate::arguments::Fen;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    fen: Fen,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let position = args.fen.position();
    let pieces = position.occupied().len();
    let tables = match checkers_store::data_dir() {
        Ok(data_dir) if pieces > BUILT_IN_PIECES && pieces <= PARTIAL_PIECES => {
            crate::tables::open(&data_dir)
        }
        _ => Tables::built_in(),
    };
    let (value, distance) = (tables.value(&position), tables.distance(&position));
    crate::tables::warn(&tables.damage_found());
    match value {
        Some(value) => {
            writeln!(io::stdout(), "{value}{}", distance.map(describe).unwrap_or_default())?
        }
        None => {
            writeln!(io::stdout(), "unknown")?;
            if let Some(set) = Set::holding(&position) {
                let pieces = set.pieces();
                writeln!(
                    io::stderr(),
                    "this ending needs `checkers tables build --pieces {pieces}`"
                )?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn describe(distance: u32) -> String {
    let plies = match distance {
        0 => return " (no legal move)".into(),
        1 => "1 ply".into(),
        _ => format!("{distance} plies"),
    };
    // Only in a six-piece file that 0.1.0 built.
    let is_too_long = distance as usize > Game::QUIET_PLY_LIMIT;
    let caveat = if is_too_long { "; the 40-move rule would draw it first" } else { "" };
    format!(" ({plies} to the next capture, man move or end of the game{caveat})")
}
