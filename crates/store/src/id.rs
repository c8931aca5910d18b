//! Identities, which hold on any device.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize,
)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Id(#[cfg_attr(feature = "specta", specta(type = String))] Uuid);

impl Id {
    /// A new one. It sorts by `stamp`, which is when it is made.
    pub fn new(stamp: i64) -> Id {
        Id(Uuid::new_v4()).dated(stamp)
    }

    /// The one that every device gives to this content.
    pub fn of(content: &str) -> Id {
        Id(Uuid::new_v5(&Uuid::nil(), content.as_bytes()))
    }

    pub fn dated(self, stamp: i64) -> Id {
        Id(Uuid::from_u64_pair(stamp.max(0).cast_unsigned(), self.0.as_u64_pair().1))
    }

    /// Its last bytes, for where there is no room for them all.
    pub fn short<const BYTES: usize>(self) -> [u8; BYTES] {
        std::array::from_fn(|at| self.0.as_bytes()[16 - BYTES + at])
    }

    pub fn stamp(self) -> i64 {
        self.0.as_u64_pair().0.cast_signed()
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Id {
    type Err = uuid::Error;

    fn from_str(text: &str) -> Result<Id, uuid::Error> {
        text.parse().map(Id)
    }
}

macro_rules! identities {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
        #[cfg_attr(feature = "specta", derive(specta::Type))]
        pub struct $name(pub Id);
    )*};
}

identities!(PlayerId, GameId, CollectionId, RoundRobinId);

/// A game as Games lists it. One that was played on in two ways is two of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(from = "(GameId, Option<Id>)", into = "(GameId, Option<Id>)")]
pub struct GameKey {
    pub game: GameId,
    /// Only a played game has one.
    pub sitting: Option<Id>,
}

impl GameKey {
    pub fn in_library(game: GameId) -> GameKey {
        GameKey { game, sitting: None }
    }

    pub fn is_played(self) -> bool {
        self.sitting.is_some()
    }
}

impl From<(GameId, Option<Id>)> for GameKey {
    fn from((game, sitting): (GameId, Option<Id>)) -> GameKey {
        GameKey { game, sitting }
    }
}

impl From<GameKey> for (GameId, Option<Id>) {
    fn from(key: GameKey) -> (GameId, Option<Id>) {
        (key.game, key.sitting)
    }
}
