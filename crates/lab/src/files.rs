use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::TempPath;

/// Writes the whole file or none of it, so that a run can be killed at any moment.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

/// The temporary name is fixed, so the next run writes over whatever a killed one left.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let unfinished = TempPath::try_from_path(path.with_extension("part"))?;
    let mut file = File::create(&unfinished)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(unfinished.persist(path)?)
}

#[test]
fn a_write_leaves_one_ordinary_file_even_after_a_killed_one() {
    use std::fs;

    let dir = tempfile::tempdir().unwrap();
    let (path, left) = (dir.path().join("a.book"), dir.path().join("a.part"));
    fs::write(&left, "half of something longer").unwrap();
    let ordinary = fs::metadata(&left).unwrap().permissions();
    for text in ["first", "second"] {
        write(&path, text.as_bytes()).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
        assert_eq!(fs::metadata(&path).unwrap().permissions(), ordinary);
        assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
    }
}
