//! Remakes the built-in endgame tables, and opens larger ones. Nothing in them is random, so there
//! is no seed.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use checkers_endgames::{MAX_PIECES, Tables};

#[derive(clap::Args)]
pub struct Args {
    /// The file to write
    #[arg(long, default_value = "crates/endgames/assets/five-pieces.tables")]
    out: PathBuf,
}

/// Reads an argument that names tables: `built-in`, or a data folder that holds the six-piece ones.
pub fn named(name: &str) -> anyhow::Result<Tables> {
    if name == "built-in" {
        return Ok(Tables::built_in());
    }
    let (tables, _) = Tables::open(name.as_ref());
    ensure!(tables.max_pieces() == MAX_PIECES, "{name} holds no whole set of six-piece tables");
    Ok(tables)
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (bytes, path) = (checkers_endgames::generate_built_in(), args.out.display());
    std::fs::write(&args.out, &bytes).with_context(|| format!("cannot write {path}"))?;
    println!("{} bytes in {path}", bytes.len());
    Ok(())
}
