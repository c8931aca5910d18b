//! The six-piece tables on disk: one file for each ending, which is also the unit of resuming.
//!
//! Callers name the program's data folder, and the files lie in `endgames` within it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};

use tempfile::TempPath;

use crate::file::{self, Fault};
use crate::generate::{self, Job, Stopped};
use crate::material::Material;
use crate::table::Table;
use crate::{MAX_PIECES, Tables};

/// A file that is not believed. Building again replaces it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the endgame table {} is not used, because {fault}", .path.display())]
pub struct Damage {
    pub path: PathBuf,
    pub fault: Fault,
}

/// How much of the six-piece tables is built, in units of roughly equal work.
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

/// What is on disk.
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
    #[error("cannot write {}: {cause}", .path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("cannot start the build's threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("an endgame table in {} is unusable: delete the folder and build again", .0.display())]
    UnusableTable(PathBuf),
}

impl Tables {
    /// The built-in tables and every sound six-piece file in the data folder, which need not
    /// exist; and the files there that are not sound. It reads them all, so call it once.
    pub fn open(data_dir: &Path) -> (Tables, Vec<Damage>) {
        Folder::within(data_dir).open(&Tables::built_in())
    }
}

/// What the data folder holds, judged by the files' headers and lengths alone. Only
/// [`Tables::open`] and [`build`] notice other damage.
pub fn status(data_dir: &Path) -> Status {
    Folder::within(data_dir).status()
}

/// Builds the six-piece tables that are missing or damaged in the data folder, on all cores, and
/// returns the whole set. It blocks until then, or a fraction of a second after `cancel` is set.
///
/// `report` is called at the start and at every further thousandth, from any thread.
pub fn build(
    data_dir: &Path,
    cancel: &AtomicBool,
    report: impl FnMut(Progress) + Send,
) -> Result<Tables, BuildError> {
    Folder::within(data_dir).build(&Tables::built_in(), cancel, report)
}

struct Folder {
    dir: PathBuf,
    pieces: u32,
}

impl Folder {
    fn within(data_dir: &Path) -> Folder {
        Folder { dir: data_dir.join("endgames"), pieces: MAX_PIECES }
    }

    fn path(&self, Material { mover, other }: Material) -> PathBuf {
        let name = format!("{}k{}m-{}k{}m.tables", mover.kings, mover.men, other.kings, other.men);
        self.dir.join(name)
    }

    /// What `read` makes of each file that is there, and the files that it finds at fault.
    fn read_each<T>(
        &self,
        read: impl Fn(Material, File) -> io::Result<Result<T, Fault>>,
    ) -> (Vec<T>, Vec<Damage>) {
        let (mut sound, mut damaged) = (Vec::new(), Vec::new());
        for ending in Material::endings(self.pieces) {
            let path = self.path(ending);
            match File::open(&path).and_then(|file| read(ending, file)) {
                Ok(Ok(item)) => sound.push(item),
                Ok(Err(fault)) => damaged.push(Damage { path, fault }),
                Err(e) if matches!(e.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
                Err(e) => damaged.push(Damage { path, fault: Fault::Unreadable(e.to_string()) }),
            }
        }
        (sound, damaged)
    }

    fn progress(&self, done: u64) -> Progress {
        Progress {
            done,
            total: Material::endings(self.pieces).into_iter().map(generate::work).sum(),
        }
    }

    fn status(&self) -> Status {
        let (sound, damaged) = self.read_each(|ending, file| {
            let (header, length) = read_header(&file)?;
            Ok(file::check_header(&header, length).map(|_| (generate::work(ending), length)))
        });
        let progress = self.progress(sound.iter().map(|&(work, _)| work).sum());
        Status { progress, bytes: sound.iter().map(|&(_, length)| length).sum(), damaged }
    }

    fn open(&self, smaller: &Tables) -> (Tables, Vec<Damage>) {
        let (sound, damaged) = self.read_each(|ending, mut file| {
            let (mut bytes, length) = read_header(&file)?;
            if let Err(fault) = file::check_header(&bytes, length) {
                return Ok(Err(fault));
            }
            file.read_to_end(&mut bytes)?;
            Ok(read_ending(ending, bytes))
        });
        (smaller.with(sound.into_iter().flatten().collect()), damaged)
    }

    fn build(
        &self,
        smaller: &Tables,
        cancel: &AtomicBool,
        mut report: impl FnMut(Progress) + Send,
    ) -> Result<Tables, BuildError> {
        let _lock = self.lock()?;
        let (mut tables, _) = self.open(smaller);
        let (built, missing): (Vec<_>, Vec<_>) =
            Material::endings(self.pieces).into_iter().partition(|&ending| tables.holds(ending));

        let progress = self.progress(built.into_iter().map(generate::work).sum());
        report(progress);
        let meter = Mutex::new((progress, report));
        let advance = |work: u64| {
            let (progress, report) = &mut *meter.lock().unwrap_or_else(PoisonError::into_inner);
            let before = progress.done * 1000 / progress.total;
            progress.done += work;
            if progress.done * 1000 / progress.total > before {
                report(*progress);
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
            let path = self.path(ending);
            write_atomically(&path, &bytes).map_err(|cause| BuildError::Write { path, cause })?;
            tables = tables.with(read_ending(ending, bytes).map_err(|_| unusable())?);
        }
        // Opened afresh, so that the blocks which the build decompressed are freed.
        drop(tables);
        Ok(self.open(smaller).0)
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

fn read_header(file: &File) -> io::Result<(Vec<u8>, u64)> {
    let mut header = Vec::new();
    file.take(file::HEADER_LENGTH as u64).read_to_end(&mut header)?;
    Ok((header, file.metadata()?.len()))
}

fn read_ending(ending: Material, bytes: Vec<u8>) -> Result<Vec<Table>, Fault> {
    let tables = file::read(bytes)?;
    let as_named = tables.iter().map(|table| table.material).eq(ending.both_turns());
    as_named.then_some(tables).ok_or(Fault::WrongContents)
}

/// The temporary name is fixed, so the next build writes over whatever a killed one left.
fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let partial = TempPath::try_from_path(path.with_extension("partial"))?;
    let mut file = File::create(&partial)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(partial.persist(path)?)
}

#[cfg(test)]
mod tests;
