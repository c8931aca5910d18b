//! The application: everything that Checkers Master does, with no window and no Tauri.
//!
//! [`App`] owns the open data. A feature, such as [`play`] or [`study`], never calls a sibling:
//! whatever spans two is a method of `App`, and what two have in common lies below both.
//!
//! This crate is internal, and may change in any release.

// The owner, and what only it uses.
mod app;
pub mod backups;
mod upgrade;

// The features.
pub mod ballots;
pub mod club;
pub mod friends;
pub mod games;
pub mod guessing;
pub mod openings;
pub mod play;
pub mod practice;
pub mod problems;
pub mod progress;
pub mod review;
pub mod settings;
pub mod study;

// What they share.
mod archive;
mod ballot_draw;
mod data;
mod dates;
mod day;
pub mod endgames;
mod error;
mod faults;
mod handicap;
mod history;
mod jobs;
mod names;
mod pairings;
mod people;
pub mod pin;
mod posed;
mod preference;
mod printing;
mod rating;
pub mod reading;
mod results;
pub mod roster;
mod standings;
mod surroundings;
pub mod views;

pub use app::{About, App, Backup, Player, PlayerSummary, ReviewOf, Subject};
pub use day::Day;
pub use error::{CommandError, CommandResult, ErrorKind};
pub use faults::Worded;
pub use history::repertoire::OpeningRef;
pub use jobs::{Progress, Stop, survive};
pub use surroundings::{Clock, Event, Surroundings, SystemClock};
