//! All of a player's data in one file: a gzipped tar archive of the two databases. Being plain
//! databases, an old backup is brought up to date by the same migrations as an old data folder.

mod meter;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};
use rusqlite_migration::M;
use tempfile::TempDir;

use self::meter::Meter;
use crate::database::{self, Database, scratch_in};
use crate::error::{StoreError, unwritable};
use crate::library::Library;
use crate::player::Store;

pub const ENDING: &str = "checkers-backup";

const DATABASES: [(&str, &[M]); 2] =
    [(Library::FILE_NAME, Library::MIGRATIONS), (Store::FILE_NAME, Store::MIGRATIONS)];

/// A backup of the data in `folder`, as a nameless file that is ready to be read. `watch` is given
/// the share that is done, from 0 to 1, and cancels the work by breaking.
pub fn make(
    folder: &Path,
    mut watch: impl FnMut(f64) -> ControlFlow<()>,
) -> Result<File, StoreError> {
    /// Of the work. The rest is compressing.
    const COPYING: f64 = 0.2;
    let scratch = scratch_in(folder)?;
    for (done, (name, migrations)) in (0..).zip(DATABASES) {
        let live = database::connect(folder, name, migrations)?;
        let mut kept = Connection::open(scratch.path().join(name))?;
        copy(&live, &mut kept, |share| watch(COPYING * (f64::from(done) + share) / 2.0))?;
    }
    let length = |(name, _): &(&str, _)| fs::metadata(scratch.path().join(name)).map(|f| f.len());
    let bytes = DATABASES.iter().flat_map(length).sum();
    let mut meter = Meter::new(bytes, |share| watch(COPYING + (1.0 - COPYING) * share));
    let mut pack = || {
        let file = tempfile::tempfile_in(folder)?;
        let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::fast()));
        for (name, _) in DATABASES {
            let database = File::open(scratch.path().join(name))?;
            let mut header = tar::Header::new_gnu();
            header.set_metadata(&database.metadata()?);
            archive.append_data(&mut header, name, meter.reading(database))?;
        }
        let mut file = archive.into_inner()?.finish()?;
        file.rewind().map(|()| file)
    };
    let packed = pack();
    meter.check()?;
    packed.map_err(unwritable(folder))
}

/// A backup that has been found whole, and has changed nothing yet.
pub struct Unpacked {
    folder: PathBuf,
    scratch: TempDir,
}

/// Reads a backup of so many bytes that is meant for `folder`, watched as in [`make`]. A damaged
/// one, or one from a newer version, is refused.
pub fn unpack(
    backup: impl Read,
    bytes: u64,
    folder: &Path,
    watch: impl FnMut(f64) -> ControlFlow<()>,
) -> Result<Unpacked, StoreError> {
    let (scratch, mut meter) = (scratch_in(folder)?, Meter::new(bytes, watch));
    let extracted = extract(meter.reading(backup), scratch.path());
    meter.check()?;
    extracted.map_err(|error| match error.kind() {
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
    /// there, in the file that is returned. `watch` can cancel until then, and changes nothing.
    pub fn restore(
        self,
        mut watch: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<PathBuf, StoreError> {
        /// Of the work.
        const KEEPING: f64 = 0.7;
        let Unpacked { folder, scratch } = self;
        let kept =
            database::unused_path(|number| folder.join(format!("replaced-{number}.{ENDING}")));
        let mut replaced = make(&folder, |share| watch(KEEPING * share))?;
        File::create(&kept)
            .and_then(|mut file| io::copy(&mut replaced, &mut file).and_then(|_| file.sync_all()))
            .map_err(unwritable(&kept))?;
        for (done, (name, migrations)) in (0..).zip(DATABASES) {
            let source = Connection::open(scratch.path().join(name))?;
            copy(&source, &mut database::connect(&folder, name, migrations)?, |share| {
                // Stopping now would leave one database old and the other new.
                let _ = watch(KEEPING + (1.0 - KEEPING) * (f64::from(done) + share) / 2.0);
                ControlFlow::Continue(())
            })?;
        }
        Ok(kept)
    }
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
    database::verify(&database::connect(folder, name, migrations)?)
}

/// Copies `from` as it is now, in one transaction.
fn copy(
    from: &Connection,
    to: &mut Connection,
    mut watch: impl FnMut(f64) -> ControlFlow<()>,
) -> Result<(), StoreError> {
    const PAGES_IN_A_STEP: i32 = 1024;
    // Without a read under way, each move saved meanwhile would start the copy again.
    let snapshot = from.unchecked_transaction()?;
    snapshot.prepare("SELECT 1 FROM sqlite_schema")?.exists([])?;
    let backup = Backup::new(&snapshot, to)?;
    loop {
        match backup.step(PAGES_IN_A_STEP)? {
            StepResult::Done => return Ok(()),
            StepResult::More => {}
            _ => return Err(StoreError::Locked),
        }
        let pages = backup.progress();
        if watch(1.0 - f64::from(pages.remaining) / f64::from(pages.pagecount)).is_break() {
            return Err(StoreError::Cancelled);
        }
    }
}
