//! Arguments that several commands take.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use checkers_endgames::{MAX_PIECES, Tables};
use checkers_engine::Evaluation;
use checkers_engine::network::Network;

/// Reads an argument that names an evaluation: `principles`, `shipped`, or a network's file.
pub fn evaluation(name: &str) -> Result<Evaluation> {
    Ok(match name {
        "principles" => Evaluation::Principles,
        "shipped" => Evaluation::default(),
        path => Evaluation::Network(network(path.as_ref())?.into()),
    })
}

pub fn network(path: &Path) -> Result<Box<Network>> {
    let parse = || anyhow::Ok(Network::from_bytes(&fs::read(path)?)?);
    parse().with_context(|| format!("cannot read {}", path.display()))
}

/// Reads an argument that names tables: `built-in`, or a data folder that holds the six-piece ones.
pub fn tables(name: &str) -> Result<Tables> {
    if name == "built-in" {
        return Ok(Tables::built_in());
    }
    let (tables, _) = Tables::open(name.as_ref());
    ensure!(tables.max_pieces() == MAX_PIECES, "{name} holds no whole set of six-piece tables");
    Ok(tables)
}
