//! What the record holds. A fact is a value under a key, with the moment at which it was made.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Microseconds since 1970, pushed past every stamp that the device has seen. So a change always
/// follows what it was made on, however wrong a clock is. It orders facts, and is never shown.
pub type Stamp = i64;

/// A fact's field names and its key's form are stored, so they never change.
pub trait Fact: Serialize + DeserializeOwned {
    const KIND: Kind;
    /// Of two facts under one key the later stands, so what must add up has a key each.
    type Key: Serialize + DeserializeOwned;
}

/// Says that a type is the fact of a kind, and what its key is.
#[macro_export]
macro_rules! fact {
    ($fact:ty, $kind:ident, $key:ty) => {
        impl $crate::Fact for $fact {
            const KIND: $crate::Kind = $crate::Kind::$kind;
            type Key = $key;
        }
    };
}

pub struct Dated<F: Fact> {
    pub key: F::Key,
    pub at: Stamp,
    pub fact: F,
}

/// These names are stored. A release that adds one raises the record's and the backup's format.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Deserialize,
    Serialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    // Everyone's.
    Game,
    LibraryGame,
    Revision,
    Collection,
    SamePerson,
    RoundRobin,
    PairedGame,
    EnteredResult,
    // A player's for a played game, and everyone's for a library game.
    Deletion,
    Filing,
    // A player's.
    Name,
    Picture,
    Joined,
    Removal,
    Star,
    Claim,
    Review,
    Reviewed,
    Attempt,
    Milestone,
    Chosen,
    Guesses,
    DayPlayed,
    Draft,
    DraftPlace,
    Desk,
    Bookmark,
    Board,
    GameSetup,
    FirstLevel,
    Preference,
    Exchange,
    // This device's.
    Epoch,
    OpenPlayer,
    LastRestore,
    SharedFolder,
    SeenBackup,
    Pin,
    // Worked out from a player's other facts.
    Standings,
    Blunders,
}

impl Kind {
    /// Whether it goes into a backup.
    pub fn travels(self) -> bool {
        self < Kind::Epoch
    }

    /// Whether it can be thrown away.
    pub fn is_cache(self) -> bool {
        self >= Kind::Standings
    }

    /// Whether its key is a game's id, or begins with one.
    pub fn is_about_a_game(self) -> bool {
        use Kind::*;
        matches!(self, Game | LibraryGame | Revision | Deletion | Filing | Star | Claim)
    }

    pub(crate) fn can_be_a_players(self) -> bool {
        self >= Kind::Deletion && self.travels() || self.is_cache()
    }
}
