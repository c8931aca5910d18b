//! What games are searched and explored by. A player's database and the library each keep such a
//! catalogue of their own games, in tables of the same shape.

mod caption;
mod date;
mod entry;
mod explorer;
mod line;
mod search;
mod text;
mod visits;
mod writing;

use rusqlite::Connection;

pub use self::caption::Caption;
pub use self::date::{DateError, DateSpan};
pub use self::explorer::{Continuation, Explorer};
pub use self::line::Line;
pub(crate) use self::line::fnv;
pub use self::search::{Filter, Found, GameOrder};
pub(crate) use self::writing::Batch;

pub type CollectionId = i64;

/// The collection of the played games.
pub const PLAYED: CollectionId = 0;

/// Names a played game or a library game in one number, negative for a played one.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Deserialize, serde::Serialize,
)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct GameRef(pub i64);

impl GameRef {
    pub fn played(id: i64) -> GameRef {
        GameRef(-id)
    }

    /// Its id among the played games, if it is one.
    pub fn played_id(self) -> Option<i64> {
        self.0.checked_neg().filter(|&id| id > 0)
    }
}

#[derive(Clone, Copy)]
pub struct Catalogue<'a> {
    connection: &'a Connection,
    shelf: Shelf,
}

#[derive(Clone, Copy)]
pub(crate) enum Shelf {
    Played,
    Library,
}

impl Catalogue<'_> {
    pub(crate) fn new(connection: &Connection, shelf: Shelf) -> Catalogue<'_> {
        Catalogue { connection, shelf }
    }

    fn name(&self, id: i64) -> GameRef {
        match self.shelf {
            Shelf::Played => GameRef::played(id),
            Shelf::Library => GameRef(id),
        }
    }

    /// Positions are kept in blocks of games. Removing a game reads its whole block, and a played
    /// game changes often, so theirs are small. These sizes are stored, and never change.
    fn games_in_a_block(&self) -> i64 {
        match self.shelf {
            Shelf::Played => 256,
            Shelf::Library => 4096,
        }
    }
}
