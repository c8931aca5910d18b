//! Why something could not be read or written.

use std::io::{self, ErrorKind};
use std::path::Path;

use checkers_endgames::{BuildError, Damage, Fault};
use checkers_store::{StoreError, Trouble};
use checkers_words::{Phrase, phrase};

use super::Worded;

impl Worded for io::Error {
    fn phrase(&self) -> Phrase {
        known(self).unwrap_or_else(|| of_the_system(self))
    }
}

/// The kinds that players meet.
fn known(error: &io::Error) -> Option<Phrase> {
    Some(match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Trouble::Full.phrase(),
        ErrorKind::PermissionDenied => Trouble::Denied.phrase(),
        ErrorKind::ReadOnlyFilesystem => Trouble::ReadOnly.phrase(),
        ErrorKind::ResourceBusy => Trouble::Locked.phrase(),
        ErrorKind::NotFound => phrase!("errors-not-found"),
        ErrorKind::IsADirectory => phrase!("errors-is-a-folder"),
        _ => return None,
    })
}

fn of_the_system(error: &impl ToString) -> Phrase {
    phrase!("errors-system", detail = error.to_string())
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}

impl Worded for Trouble {
    fn phrase(&self) -> Phrase {
        match self {
            Trouble::Full => phrase!("errors-disk-full"),
            Trouble::Denied => phrase!("errors-no-permission"),
            Trouble::ReadOnly => phrase!("errors-read-only"),
            Trouble::CannotOpen => phrase!("errors-cannot-open"),
            Trouble::Locked => phrase!("errors-file-locked"),
            Trouble::Damaged => phrase!("errors-damaged-file"),
            Trouble::Disk => phrase!("errors-disk-failed"),
        }
    }
}

impl Worded for StoreError {
    fn phrase(&self) -> Phrase {
        match self {
            StoreError::NoDataFolder => phrase!("errors-no-data-folder"),
            StoreError::Unwritable { path, source } => {
                phrase!("errors-unwritable", path = shown(path), cause = source.phrase())
            }
            StoreError::InUse => phrase!("errors-in-use"),
            StoreError::Closed => phrase!("errors-closed"),
            StoreError::DamagedFile(_) => Trouble::Damaged.phrase(),
            StoreError::NewerVersion => phrase!("errors-newer-version"),
            StoreError::NoBackup(error) => match known(error) {
                Some(cause) => phrase!("errors-backup-unread", cause),
                None => phrase!("errors-no-backup"),
            },
            StoreError::DamagedRecord(_) => phrase!("errors-damaged-record"),
            StoreError::NoSuchGame => phrase!("errors-no-such-game"),
            StoreError::Cancelled => phrase!("errors-cancelled"),
            StoreError::Importing => phrase!("errors-importing"),
            StoreError::Unsavable(cause) => phrase!("errors-unsavable", cause = cause.phrase()),
            StoreError::Locked => phrase!("errors-data-locked"),
            StoreError::Database(error) | StoreError::Catalogue(error) => {
                Trouble::of(error).map_or_else(|| of_the_system(error), |it| it.phrase())
            }
        }
    }
}

impl Worded for BuildError {
    fn phrase(&self) -> Phrase {
        match self {
            BuildError::Cancelled => phrase!("errors-cancelled"),
            BuildError::AlreadyRunning(dir) => phrase!("errors-tables-running", path = shown(dir)),
            BuildError::NoRoom { dir, needed_mb, free_mb } => {
                let (needed, free) = (*needed_mb, *free_mb);
                phrase!("errors-tables-no-room", path = shown(dir), needed, free)
            }
            BuildError::Write { path, cause } => {
                phrase!("errors-unwritable", path = shown(path), cause = cause.phrase())
            }
            BuildError::Threads(error) => of_the_system(error),
            BuildError::UnusableTable(dir) => phrase!("errors-tables-unusable", path = shown(dir)),
        }
    }
}

impl Worded for Damage {
    fn phrase(&self) -> Phrase {
        let cause = match &self.fault {
            Fault::Unreadable(kind, detail) => {
                let cause = io::Error::new(*kind, detail.as_str()).phrase();
                phrase!("errors-table-unreadable", cause)
            }
            Fault::NotATable => phrase!("errors-table-foreign"),
            Fault::OtherVersion(format) => phrase!("errors-table-format", format = *format),
            Fault::WrongLength => phrase!("errors-table-length"),
            Fault::WrongChecksum => phrase!("errors-table-checksum"),
            Fault::WrongContents => phrase!("errors-table-contents"),
        };
        phrase!("errors-table-unused", path = shown(&self.path), cause)
    }
}
