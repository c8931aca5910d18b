use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use checkers_engine::Evaluation;
use checkers_engine::network::Network;

/// Reads an argument that names an evaluation: `principles`, `shipped`, or a network's file.
pub fn evaluation(name: &str) -> Result<Evaluation> {
    Ok(match name {
        "principles" => Evaluation::Principles,
        "shipped" => Evaluation::default(),
        path if path.ends_with(".patterns") => {
            let pair = |&[a, b, c, d]: &[u8; 4]| [[a, b], [c, d]].map(i16::from_le_bytes);
            let weights = fs::read(path)?.as_chunks().0.iter().map(pair).collect();
            Evaluation::Patterns(checkers_engine::patterns::Patterns(weights).into())
        }
        path => Evaluation::Network(read(path.as_ref())?.into()),
    })
}

pub fn read(path: &Path) -> Result<Box<Network>> {
    let parse = || anyhow::Ok(Network::from_bytes(&fs::read(path)?)?);
    parse().with_context(|| format!("cannot read {}", path.display()))
}
