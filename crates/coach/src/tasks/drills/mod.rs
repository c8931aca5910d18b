//! Endings and problems to win or to hold against the best play.

mod classics;
mod drill;
mod goal;
mod kinds;
mod opponent;
#[cfg(test)]
mod tests;

pub use classics::{Classic, classics};
pub use drill::Drill;
pub(crate) use drill::Finish;
pub use goal::Goal;
pub use kinds::{Kind, kinds};
