//! Opening a database and bringing its schema up to date.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use crate::{Store, StoreError};

pub(crate) const FILE_NAME: &str = "checkers.sqlite";

/// The schema version, SQLite's `user_version`, is how many of these have run. Only ever append.
pub(crate) const MIGRATIONS: &[M] = &[
    M::up(include_str!("../migrations/1-games-and-settings.sql")),
    M::up(include_str!("../migrations/2-reviews-and-ratings.sql")),
    M::up(include_str!("../migrations/3-practice.sql")),
];

impl Store {
    /// Opens the database in `folder`, making both if need be. One that is damaged, or from a
    /// newer version, is refused and left as it is.
    pub fn open(folder: &Path) -> Result<Store, StoreError> {
        Ok(Store { connection: database(folder, FILE_NAME, MIGRATIONS)? })
    }

    /// Moves the database in `folder` to a new subfolder, which it returns, so that a fresh one
    /// can be made without losing what might be recovered.
    pub fn set_aside(folder: &Path) -> Result<PathBuf, StoreError> {
        set_aside(folder, FILE_NAME)
    }
}

pub(crate) fn database(
    folder: &Path,
    file_name: &str,
    migrations: &[M],
) -> Result<Connection, StoreError> {
    fs::create_dir_all(folder).map_err(unwritable(folder))?;
    let mut connection = Connection::open(folder.join(file_name))?;
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version as usize > migrations.len() {
        return Err(StoreError::NewerVersion);
    }
    connection.pragma_update(None, "journal_mode", "WAL")?;
    // A move that was confirmed must outlive a power cut, not only a killed app.
    connection.pragma_update(None, "synchronous", "FULL")?;
    Migrations::from_slice(migrations).to_latest(&mut connection)?;
    Ok(connection)
}

pub(crate) fn set_aside(folder: &Path, file_name: &str) -> Result<PathBuf, StoreError> {
    let aside = unused_path(|number| folder.join(format!("damaged-{number}")));
    fs::create_dir(&aside).map_err(unwritable(folder))?;
    for suffix in ["-wal", "-shm", ""] {
        let name = format!("{file_name}{suffix}");
        if folder.join(&name).exists() {
            fs::rename(folder.join(&name), aside.join(&name)).map_err(unwritable(folder))?;
        }
    }
    Ok(aside)
}

pub(crate) fn unused_path(numbered: impl Fn(u64) -> PathBuf) -> PathBuf {
    (1..).map(numbered).find(|path| !path.exists()).expect("the numbers outlast any folder")
}

pub(crate) fn unwritable(path: &Path) -> impl FnOnce(std::io::Error) -> StoreError {
    |source| StoreError::Unwritable { path: path.to_owned(), source }
}
