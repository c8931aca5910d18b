//! The tables on disk: one file for each ending, which is also the unit of resuming.
//!
//! Callers name the program's data folder, and the files lie in `endgames` within it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};

use crate::ending_file::{Damage, EndingFile, MappedEnding};
use crate::file::{self, Fault};
use crate::generate::{self, Job, Stopped};
use crate::material::Material;
use crate::set::{MEGABYTE, Set};
use crate::{MAX_PIECES, Tables};

/// How much of a set is built, in units of roughly equal work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub done: u64,
    pub total: u64,
}

impl Progress {
    pub fn fraction(self) -> f64 {
        self.done as f64 / self.total as f64
    }
}

/// What a build tells its caller, from any thread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A file is going to be replaced.
    Damaged(Damage),
    /// Before any work, and at every further thousandth.
    Progress(Progress),
    /// Another ending is on the disk.
    Finished,
}

/// What is on disk of a set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub progress: Progress,
    /// The size of the files that count towards the progress.
    pub bytes: u64,
    pub damaged: Vec<Damage>,
}

/// Why a build did not finish. The endings that it completed are kept.
#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    #[error("the build was cancelled")]
    Cancelled,
    #[error("the endgame tables in {} are already being built", .0.display())]
    AlreadyRunning(PathBuf),
    #[error(
        "the endgame tables need {needed_mb} MB more in {}, and only {free_mb} MB are free",
        .dir.display()
    )]
    NoRoom { dir: PathBuf, needed_mb: u64, free_mb: u64 },
    #[error("cannot write {}: {cause}", .path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("cannot start the build's threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("an endgame table in {} is unusable: delete the folder and build again", .0.display())]
    UnusableTable(PathBuf),
}

impl Tables {
    /// The built-in tables and every sound file in the data folder, which need not exist; and the
    /// files there that are not sound. It reads the six-piece ones whole, so call it once.
    ///
    /// Of a seven-piece file it reads only the header: see [`Tables::damage_found`].
    pub fn open(data_dir: &Path) -> (Tables, Vec<Damage>) {
        Folder::within(data_dir, Set::Seven).open(&Tables::built_in())
    }
}

/// What the data folder holds of a set, judged by the files' headers and lengths alone.
pub fn status(data_dir: &Path, set: Set) -> Status {
    Folder::within(data_dir, set).status()
}

/// Builds the tables of a set that are missing or damaged in the data folder, on all cores. It
/// blocks until then, or a fraction of a second after `cancel` is set.
pub fn build(
    data_dir: &Path,
    set: Set,
    cancel: &AtomicBool,
    report: impl FnMut(Event) + Send,
) -> Result<(), BuildError> {
    Folder::within(data_dir, set).build(&Tables::built_in(), cancel, report)
}

struct Folder {
    dir: PathBuf,
    pieces: RangeInclusive<u32>,
    /// The files with more pieces than this are mapped.
    held_pieces: u32,
    /// The room that all the files take.
    disk_bytes: u64,
}

impl Folder {
    fn within(data_dir: &Path, set: Set) -> Folder {
        Folder {
            dir: data_dir.join("endgames"),
            pieces: MAX_PIECES..=set.pieces(),
            held_pieces: MAX_PIECES,
            disk_bytes: set.needs().disk_bytes,
        }
    }

    fn endings(&self) -> impl Iterator<Item = Material> {
        self.pieces.clone().flat_map(Material::endings)
    }

    fn file(&self, ending: Material) -> EndingFile {
        EndingFile::new(&self.dir, ending)
    }

    /// Reads each ending that has a file, and returns the files that are found at fault.
    fn read_each(&self, mut read: impl FnMut(Material) -> Result<(), Fault>) -> Vec<Damage> {
        let files = self.endings().map(|ending| self.file(ending)).filter(|file| !file.is_absent());
        files.filter_map(|file| Some(file.damage(read(file.ending).err()?))).collect()
    }

    fn progress(&self, done: u64) -> Progress {
        Progress { done, total: self.endings().map(generate::work).sum() }
    }

    fn status(&self) -> Status {
        let (mut done, mut bytes) = (0, 0);
        let damaged = self.read_each(|ending| {
            bytes += self.file(ending).length()?;
            done += generate::work(ending);
            Ok(())
        });
        Status { progress: self.progress(done), bytes, damaged }
    }

    fn open(&self, smaller: &Tables) -> (Tables, Vec<Damage>) {
        let mut tables = smaller.clone();
        let damaged = self.read_each(|ending| self.add(&mut tables, ending));
        (tables, damaged)
    }

    fn add(&self, tables: &mut Tables, ending: Material) -> Result<(), Fault> {
        let file = self.file(ending);
        if ending.pieces() <= self.held_pieces {
            tables.add(file.read()?);
        } else {
            file.length()?;
            tables.add_mapped(MappedEnding::new(file));
        }
        Ok(())
    }

    fn build(
        &self,
        smaller: &Tables,
        cancel: &AtomicBool,
        mut report: impl FnMut(Event) + Send,
    ) -> Result<(), BuildError> {
        let (mut tables, damaged) = self.open(smaller);
        let (built, missing): (Vec<_>, Vec<_>) =
            self.endings().partition(|&ending| tables.holds(ending));
        if missing.is_empty() {
            return Ok(());
        }
        let _lock = self.lock()?;
        damaged.into_iter().chain(tables.damage_found()).map(Event::Damaged).for_each(&mut report);
        self.check_room()?;

        let progress = self.progress(built.into_iter().map(generate::work).sum());
        report(Event::Progress(progress));
        let meter = Mutex::new((progress, report));
        let meter = || meter.lock().unwrap_or_else(PoisonError::into_inner);
        let advance = |work: u64| {
            let (progress, report) = &mut *meter();
            let before = progress.done * 1000 / progress.total;
            progress.done += work;
            if progress.done * 1000 / progress.total > before {
                report(Event::Progress(*progress));
            }
        };

        // A pool of its own leaves the shared one free for the rest of the program.
        let pool = rayon::ThreadPoolBuilder::new().build()?;
        let unusable = || BuildError::UnusableTable(self.dir.clone());
        for ending in missing {
            let job = Job { known: &tables, cancel, advance: &advance };
            let bytes = match pool.install(|| generate::ending(ending, &job)) {
                Ok(stored) => file::write(&stored),
                Err(Stopped::Cancelled) => return Err(BuildError::Cancelled),
                Err(Stopped::MissingTable) => return Err(unusable()),
            };
            let file = self.file(ending);
            file.write(&bytes).map_err(|cause| BuildError::Write { path: file.path, cause })?;
            self.add(&mut tables, ending).map_err(|_| unusable())?;
            (meter().1)(Event::Finished);
        }
        Ok(())
    }

    fn check_room(&self) -> Result<(), BuildError> {
        let needed = self.disk_bytes.saturating_sub(self.status().bytes);
        match fs4::available_space(&self.dir) {
            Ok(free) if free < needed => {
                let (needed_mb, free_mb) = (needed.div_ceil(MEGABYTE), free / MEGABYTE);
                Err(BuildError::NoRoom { dir: self.dir.clone(), needed_mb, free_mb })
            }
            // A disk that will not say is found out when it is written to.
            Ok(_) | Err(_) => Ok(()),
        }
    }

    /// Keeps other builds out until the file is dropped, or the process ends.
    fn lock(&self) -> Result<File, BuildError> {
        let file = fs::create_dir_all(&self.dir)
            .and_then(|()| File::create(self.dir.join("build.lock")))
            .map_err(|cause| BuildError::Write { path: self.dir.clone(), cause })?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(BuildError::AlreadyRunning(self.dir.clone())),
            // Where there are no locks, two builds waste time but write the same bytes.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
        }
    }
}

#[cfg(test)]
mod tests;
