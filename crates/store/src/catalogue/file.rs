//! A catalogue's database.

use std::fs;
use std::path::Path;

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, ToSql};
use serde::{Deserialize, Serialize};

use crate::error::StoreError;
use crate::id::{Id, PlayerId};
use crate::record;

const CACHE: &str = "cache";
/// Raise it when the tables, or what is put in them, change. The catalogue is then made again.
const LAYOUT: u32 = 3;

const SCHEMA: &str = "
    DROP TABLE IF EXISTS games; DROP TABLE IF EXISTS visits; DROP TABLE IF EXISTS reached;
    CREATE TABLE games (
        id          INTEGER PRIMARY KEY AUTOINCREMENT,
        game        TEXT NOT NULL,
        sitting     TEXT,
        -- Changes with the facts that the row was made from.
        version     INTEGER NOT NULL,
        added       INTEGER NOT NULL,
        collection  TEXT,
        -- When it was deleted, in seconds since 1970.
        deletion    INTEGER,
        -- An `Outcome`, by its place in that list.
        outcome     INTEGER NOT NULL,
        -- The days that the date may mean, as YYYYMMDD.
        first_day   INTEGER,
        last_day    INTEGER,
        line        INTEGER NOT NULL,
        -- A hash of a library game's text, and its FEN if it has one.
        fingerprint INTEGER,
        set_up      TEXT,
        -- For a finished game against the computer from the usual start.
        as_red      INTEGER,
        assisted    INTEGER,
        ballot      INTEGER,
        first_moves TEXT,
        -- Every name that the game passes through, one to a line.
        opening     TEXT,
        -- In lower case and Latin letters. `words` is every tag and comment, and all that is shown.
        -- The app's own labels are there as marks, in no language.
        players     TEXT NOT NULL,
        event       TEXT NOT NULL,
        words       TEXT NOT NULL
    ) STRICT;
    CREATE INDEX by_game ON games (game);
    CREATE INDEX by_line ON games (line) WHERE sitting NOT NULL;
    CREATE INDEX by_text ON games (fingerprint) WHERE fingerprint NOT NULL;
    -- With these two, opening Games reads no row of the table.
    CREATE INDEX listed ON games (collection, deletion, added, first_day, last_day);
    CREATE INDEX openings ON games (opening, deletion);
    CREATE INDEX deleted ON games (deletion) WHERE deletion NOT NULL;
    CREATE INDEX set_ups ON games (added) WHERE set_up NOT NULL;
    CREATE INDEX ballots ON games (as_red, ballot, outcome, assisted, deletion) WHERE ballot NOT NULL;
    -- The first time that each game's main line reaches each position. Games are added to the last
    -- block, so an import takes no longer in a large library than in a small one.
    CREATE TABLE visits (
        block   INTEGER NOT NULL,
        pieces  INTEGER NOT NULL,
        kings   INTEGER NOT NULL,
        game    INTEGER NOT NULL,
        next    INTEGER NOT NULL,
        outcome INTEGER NOT NULL,
        PRIMARY KEY (block, pieces, kings, game)
    ) STRICT, WITHOUT ROWID;
    -- One row of JSON: how much of the record has been taken in.
    CREATE TABLE reached (state TEXT NOT NULL) STRICT;";

/// The page's handle on a row of a catalogue: negative for a played game. It is never stored, and
/// lasts until the catalogue is made again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct GameRef(pub i64);

impl GameRef {
    pub fn is_played(self) -> bool {
        self.0 < 0
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    Played(PlayerId),
    Library,
}

/// One connection. Others can read while one writes.
pub struct Catalogue {
    pub(super) connection: Connection,
    shelf: Shelf,
}

impl Shelf {
    fn file_name(self) -> String {
        match self {
            Shelf::Played(player) => format!("{}.sqlite", player.0),
            Shelf::Library => "games.sqlite".to_owned(),
        }
    }

    /// Its connections must be closed.
    pub fn throw_away(self, folder: &Path) {
        for ending in ["-wal", "-shm", ""] {
            let _ = fs::remove_file(folder.join(CACHE).join(self.file_name() + ending));
        }
    }
}

impl Catalogue {
    pub fn open(folder: &Path, shelf: Shelf) -> Result<Catalogue, StoreError> {
        // If this fails, so does what follows.
        let _ = fs::create_dir_all(folder.join(CACHE));
        Catalogue::at(&folder.join(CACHE).join(shelf.file_name()), shelf)
            .map_err(StoreError::Catalogue)
    }

    /// For when the disk cannot hold one. Connections with the same `name` share it.
    pub fn in_memory(name: Id, shelf: Shelf) -> Result<Catalogue, StoreError> {
        Catalogue::at(format!("file:/{name}?vfs=memdb").as_ref(), shelf)
            .map_err(StoreError::Catalogue)
    }

    fn at(path: &Path, shelf: Shelf) -> rusqlite::Result<Catalogue> {
        let connection = Connection::open(path)?;
        // What a power cut undoes is only done again, so nothing need wait for the disk.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -16384;
             PRAGMA journal_size_limit = 4194304; PRAGMA temp_store = MEMORY;",
        )?;
        record::plan_once(&connection)?;
        connection.set_prepared_statement_cache_capacity(32);
        let layout: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        if layout != LAYOUT {
            connection.execute_batch(&format!(
                "BEGIN; {SCHEMA} PRAGMA user_version = {LAYOUT}; COMMIT"
            ))?;
        }
        Ok(Catalogue { connection, shelf })
    }

    pub(super) fn handle(&self, id: i64) -> GameRef {
        GameRef(if self.shelf == Shelf::Library { id } else { -id })
    }

    /// Removing a game reads its whole block, and a played game changes often, so theirs are small.
    pub(super) fn games_in_a_block(&self) -> i64 {
        if self.shelf == Shelf::Library { 4096 } else { 256 }
    }
}

/// Has a fault in `work` blamed on the catalogue, and not on the record.
pub(super) fn catalogued<T>(work: impl FnOnce() -> rusqlite::Result<T>) -> Result<T, StoreError> {
    work().map_err(StoreError::Catalogue)
}

impl ToSql for Id {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.to_string().into())
    }
}

impl FromSql for Id {
    fn column_result(value: ValueRef) -> FromSqlResult<Id> {
        value.as_str()?.parse().map_err(|_| FromSqlError::InvalidType)
    }
}
