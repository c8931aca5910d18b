//! The data folder: one record of [`Fact`]s, its [`backup`]s, and the [`catalogue`]s that are
//! worked out from it. It knows neither the engine nor the app's words.
//!
//! This crate is internal to Checkers Master: its API may change in any release. What it writes
//! may not, except through a migration.

pub mod backup;
pub mod catalogue;
mod change;
mod error;
mod fact;
mod facts;
mod folder;
mod id;
mod meter;
mod outcome;
mod played_game;
mod record;
pub mod released;
mod rows;
mod salvage;
mod store;
mod timing;

pub use change::Change;
pub use error::{StoreError, Trouble};
pub use fact::{Dated, Fact, Kind, Stamp};
pub use facts::{Facts, Mark};
pub use folder::{IDENTIFIER, data_dir, data_dir_override};
pub use id::{CollectionId, GameId, GameKey, Id, PlayerId, RoundRobinId};
pub use meter::Watch;
pub use outcome::Outcome;
pub use played_game::{
    Computer, Counted, Deck, EndReason, Ending, Guest, PlayedGame, Rated, Terms, WrittenLine,
};
pub use rows::{Address, Rows, Version};
pub use salvage::Salvaged;
pub use store::{Repair, Store};
pub use timing::{TimeControl, Timing};
