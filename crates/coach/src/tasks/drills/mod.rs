//! Endings to win or to hold against perfect play, judged by the built-in tables.

mod classics;
mod draw_rules;
mod drill;
mod kinds;
#[cfg(test)]
mod tests;

pub use classics::{Classic, classics};
pub(crate) use drill::Finish;
pub use drill::{Drill, Goal};
pub use kinds::{Kind, kinds};
