//! All of a player's data in one file: a gzipped tar archive of the two databases. Being plain
//! databases, an old backup is brought up to date by the same migrations as an old data folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};
use rusqlite_migration::M;
use tempfile::TempDir;

use crate::open::{self, unwritable};
use crate::{StoreError, library};

pub const ENDING: &str = "checkers-backup";

/// The library is first, being the one that an import can make refuse.
const DATABASES: [(&str, &[M]); 2] =
    [(library::FILE_NAME, library::MIGRATIONS), (open::FILE_NAME, open::MIGRATIONS)];

/// A backup of the data in `folder`, as a nameless file that is ready to be read.
pub fn make(folder: &Path) -> Result<File, StoreError> {
    let scratch = scratch_in(folder)?;
    for (name, migrations) in DATABASES {
        let live = open::database(folder, name, migrations)?;
        copy(&live, &mut Connection::open(scratch.path().join(name))?)?;
    }
    let pack = || {
        let file = tempfile::tempfile_in(folder)?;
        let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::fast()));
        for (name, _) in DATABASES {
            archive.append_path_with_name(scratch.path().join(name), name)?;
        }
        let mut file = archive.into_inner()?.finish()?;
        file.rewind().map(|()| file)
    };
    pack().map_err(unwritable(folder))
}

/// A backup that has been found whole, and has changed nothing yet.
pub struct Unpacked {
    folder: PathBuf,
    scratch: TempDir,
}

/// Reads a backup that is meant for `folder`. A damaged one, or one from a newer version, is
/// refused.
pub fn unpack(backup: impl Read, folder: &Path) -> Result<Unpacked, StoreError> {
    let scratch = scratch_in(folder)?;
    extract(backup, scratch.path()).map_err(|error| match error.kind() {
        ErrorKind::StorageFull => unwritable(folder)(error),
        _ => StoreError::NoBackup(error),
    })?;
    for (name, migrations) in DATABASES {
        check(scratch.path(), name, migrations).map_err(|error| match error {
            StoreError::NewerVersion => error,
            // Passed on as it is, it would be taken for damage to the data in use.
            _ => StoreError::NoBackup(io::Error::other(format!("{name}: {error}"))),
        })?;
    }
    Ok(Unpacked { folder: folder.to_owned(), scratch })
}

impl Unpacked {
    /// Replaces the folder's data, even while it is open. The data replaced is first backed up
    /// there, in the file that is returned.
    pub fn restore(self) -> Result<PathBuf, StoreError> {
        let Unpacked { folder, scratch } = self;
        let kept = open::unused_path(|number| folder.join(format!("replaced-{number}.{ENDING}")));
        let mut replaced = make(&folder)?;
        File::create(&kept)
            .and_then(|mut file| io::copy(&mut replaced, &mut file).and_then(|_| file.sync_all()))
            .map_err(unwritable(&kept))?;
        for (name, migrations) in DATABASES {
            let source = Connection::open(scratch.path().join(name))?;
            copy(&source, &mut open::database(&folder, name, migrations)?)?;
        }
        Ok(kept)
    }
}

/// A phone may have no other folder that the app can write to.
fn scratch_in(folder: &Path) -> Result<TempDir, StoreError> {
    fs::create_dir_all(folder)
        .and_then(|()| tempfile::tempdir_in(folder))
        .map_err(unwritable(folder))
}

/// Takes only the files that it knows, so the archive cannot choose where anything is written.
fn extract(backup: impl Read, into: &Path) -> io::Result<()> {
    let mut archive = tar::Archive::new(GzDecoder::new(backup));
    for entry in archive.entries()? {
        let mut entry = entry?;
        let is_named = |(name, _): &&(&str, _)| *entry.path_bytes() == *name.as_bytes();
        if let Some((name, _)) = DATABASES.iter().find(is_named) {
            io::copy(&mut entry, &mut File::create(into.join(name))?)?;
        }
    }
    // The checksum comes after the archive's end.
    io::copy(&mut archive.into_inner(), &mut io::sink()).map(drop)
}

fn check(folder: &Path, name: &str, migrations: &[M]) -> Result<(), StoreError> {
    if !fs::metadata(folder.join(name)).is_ok_and(|file| file.len() > 0) {
        return Err(StoreError::damaged("it is missing"));
    }
    let database = open::database(folder, name, migrations)?;
    let verdict: String = database.pragma_query_value(None, "quick_check", |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(StoreError::damaged(verdict)) }
}

/// In one transaction.
fn copy(from: &Connection, to: &mut Connection) -> Result<(), StoreError> {
    const EVERY_PAGE: i32 = -1;
    match Backup::new(from, to)?.step(EVERY_PAGE)? {
        StepResult::Done => Ok(()),
        _ => Err(StoreError::Importing),
    }
}
