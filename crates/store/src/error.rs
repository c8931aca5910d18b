use std::path::{Path, PathBuf};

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
    #[error("that collection is no longer in Games")]
    NoSuchCollection,
    #[error("there is already a collection with that name")]
    NameTaken,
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
    #[error(transparent)]
    Migration(rusqlite_migration::Error),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        use rusqlite::Error::{FromSqlConversionFailure, IntegralValueOutOfRange, Utf8Error};
        match error {
            FromSqlConversionFailure(..) | IntegralValueOutOfRange(..) | Utf8Error(..) => {
                StoreError::damaged(error)
            }
            _ if error.sqlite_error_code() == Some(rusqlite::ErrorCode::DatabaseBusy) => {
                StoreError::Locked
            }
            _ => StoreError::Database(error),
        }
    }
}

impl From<rusqlite_migration::Error> for StoreError {
    fn from(error: rusqlite_migration::Error) -> StoreError {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => StoreError::Migration(other),
        }
    }
}

impl StoreError {
    /// Whether the file itself is broken, rather than busy, full or out of reach.
    pub fn is_damaged_file(&self) -> bool {
        use rusqlite::ErrorCode::{DatabaseCorrupt, NotADatabase};
        match self {
            StoreError::Database(error) => {
                matches!(error.sqlite_error_code(), Some(DatabaseCorrupt | NotADatabase))
            }
            other => matches!(other, StoreError::DamagedFile(_)),
        }
    }

    pub fn is_read_only(&self) -> bool {
        let StoreError::Database(error) = self else { return false };
        error.sqlite_error_code() == Some(rusqlite::ErrorCode::ReadOnly)
    }

    pub(crate) fn damaged(cause: impl ToString) -> StoreError {
        StoreError::DamagedRecord(cause.to_string())
    }
}

/// The rows that can be read. A damaged one stays in its table, and must not hide the rest.
pub(crate) fn readable<T>(
    rows: impl Iterator<Item = Result<T, StoreError>>,
) -> Result<Vec<T>, StoreError> {
    rows.filter(|row| !matches!(row, Err(StoreError::DamagedRecord(_)))).collect()
}

pub(crate) fn unwritable(path: &Path) -> impl FnOnce(std::io::Error) -> StoreError {
    |source| StoreError::Unwritable { path: path.to_owned(), source }
}
