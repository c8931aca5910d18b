//! Remakes the built-in endgame tables. Nothing in them is random, so there is no seed.

use std::path::PathBuf;

use anyhow::Context;

#[derive(clap::Args)]
pub struct Args {
    /// The file to write
    #[arg(long, default_value = "crates/endgames/assets/five-pieces.tables")]
    out: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (bytes, path) = (checkers_endgames::generate_built_in(), args.out.display());
    std::fs::write(&args.out, &bytes).with_context(|| format!("cannot write {path}"))?;
    println!("{} bytes in {path}", bytes.len());
    Ok(())
}
