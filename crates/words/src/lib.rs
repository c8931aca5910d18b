//! What the app says, as data, and the languages that it can be said in.
//!
//! A [`Phrase`] names a message in `locales/`, and is worded only at the edge: by the page, or by
//! a [`Language`] for the menu, a file or the terminal.
//!
//! This crate is internal, and may change in any release.

mod english;
mod language;
mod phrase;

pub use language::Language;
pub use phrase::Phrase;
