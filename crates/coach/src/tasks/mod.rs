//! Things for the player to do on the board. Each kind is a [`Task`].

mod cost;
pub mod course;
pub mod drills;
mod guess;
pub mod openings;
mod own_mistake;
pub mod problem;
pub mod puzzles;
mod task;
#[cfg(test)]
mod tests;

pub use guess::Guess;
pub use own_mistake::OwnMistake;
pub use task::{Pointer, Task, Verdict};
