use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Writes the whole file or none of it, so that a run can be killed at any moment.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let unfinished = path.with_extension("part");
    fs::write(&unfinished, bytes)
        .and_then(|()| fs::rename(&unfinished, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
