//! The faults of the crates below, worded from their data. Those crates' own English is for the
//! command line and the log.

mod notation;
mod reading;
mod storage;

use checkers_words::Phrase;

pub trait Worded {
    /// For a fault, a clause in lower case with no full stop. For a warning, a sentence.
    fn phrase(&self) -> Phrase;
}
