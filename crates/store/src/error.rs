use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("there is no home folder to keep data in; set CHECKERS_DATA_DIR")]
    NoDataFolder,
    #[error("{} cannot be written: {source}", .path.display())]
    Unwritable { path: PathBuf, source: std::io::Error },
    #[error("another Checkers Master is open on the same data folder")]
    InUse,
    #[error("the data has been closed")]
    Closed,
    #[error("the file is damaged: {0}")]
    DamagedFile(String),
    #[error("the saved games are from a newer version of Checkers Master")]
    NewerVersion,
    #[error("the file is not a whole Checkers Master backup ({0})")]
    NoBackup(std::io::Error),
    #[error("a saved record is damaged: {0}")]
    DamagedRecord(String),
    #[error("that game is no longer in Games")]
    NoSuchGame,
    #[error("it was cancelled")]
    Cancelled,
    #[error("an import is running, so try again when it has finished")]
    Importing,
    #[error("the game is too large to save: {0}")]
    Unsavable(checkers_pdn::Cause),
    #[error("another program has locked the saved data")]
    Locked,
    #[error(transparent)]
    Database(rusqlite::Error),
    /// Apart from the record's faults, since a catalogue can be made again.
    #[error(transparent)]
    Catalogue(rusqlite::Error),
}

/// The failures of SQLite that a player may meet.
#[derive(Clone, Copy, Debug)]
pub enum Trouble {
    Full,
    Denied,
    ReadOnly,
    CannotOpen,
    Locked,
    Damaged,
    Disk,
}

impl Trouble {
    pub fn of(error: &rusqlite::Error) -> Option<Trouble> {
        Some(match error.sqlite_error_code()? {
            ErrorCode::DiskFull => Trouble::Full,
            ErrorCode::PermissionDenied => Trouble::Denied,
            ErrorCode::ReadOnly => Trouble::ReadOnly,
            ErrorCode::CannotOpen => Trouble::CannotOpen,
            ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked => Trouble::Locked,
            ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase => Trouble::Damaged,
            ErrorCode::SystemIoFailure => Trouble::Disk,
            _ => return None,
        })
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        use rusqlite::Error::{FromSqlConversionFailure, InvalidColumnType, Utf8Error};
        let is_garbled =
            matches!(error, FromSqlConversionFailure(..) | InvalidColumnType(..) | Utf8Error(..));
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => StoreError::Locked,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                StoreError::DamagedFile(error.to_string())
            }
            _ if is_garbled => StoreError::DamagedFile(error.to_string()),
            _ => StoreError::Database(error),
        }
    }
}

impl StoreError {
    /// Whether the file itself is broken, rather than busy, full or out of reach.
    pub fn is_damaged_file(&self) -> bool {
        matches!(self, StoreError::DamagedFile(_))
    }

    pub fn damaged(cause: impl ToString) -> StoreError {
        StoreError::DamagedRecord(cause.to_string())
    }

    /// Whether it may still be possible to read.
    pub fn is_out_of_room_or_rights(&self) -> bool {
        use ErrorCode::{CannotOpen, DiskFull, ReadOnly, SystemIoFailure};
        matches!(self, StoreError::Unwritable { .. })
            || matches!(self.code(), Some(CannotOpen | DiskFull | ReadOnly | SystemIoFailure))
    }

    pub(crate) fn is_read_only(&self) -> bool {
        self.code() == Some(ErrorCode::ReadOnly)
    }

    fn code(&self) -> Option<ErrorCode> {
        let StoreError::Database(error) = self else { return None };
        error.sqlite_error_code()
    }
}

pub(crate) fn unwritable(path: &Path) -> impl FnOnce(std::io::Error) -> StoreError {
    |source| StoreError::Unwritable { path: path.to_owned(), source }
}
