//! Hints, game review and explanations. Internal to Checkers Master: it may change in any release.
//!
//! Searches are limited by nodes and begin by clearing the engine's memory, so an answer depends
//! only on the question. `docs/coach.md` describes the method.
//!
//! ```
//! use checkers_coach::{Idea, Label, review_move};
//! use checkers_engine::Engine;
//! use checkers_rules::Game;
//!
//! let game = Game::new("B:W21,23,30,32:B1,3,12,14".parse()?);
//! let careless = game.position().parse_move("14-17")?;
//! let review = review_move(&mut Engine::default(), &game, careless, &false.into())?;
//! assert_eq!((review.label, review.idea), (Label::Blunder, Some(Idea::PieceLeft)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analyst;
pub mod course;
pub mod drills;
mod fault;
mod forcing;
mod hint;
mod idea;
mod opportunity;
mod own_mistake;
pub mod puzzles;
mod record;
mod retry;
mod review;
mod scale;
mod strategy;
mod summary;
mod tactic;
mod task;
mod variation;
mod whole_game;
mod words;

pub use hint::{Hint, hint};
pub use idea::Idea;
pub use own_mistake::OwnMistake;
pub use record::{Arrow, ArrowKind, FORMAT, MoveReview, reviewer};
pub use retry::{Retry, try_again};
pub use review::{USUAL_NODES, review_move, review_move_within};
pub use scale::Label;
pub use summary::{accuracy, turning_points};
pub use task::{Task, Verdict};
pub use whole_game::review_game;

/// Why the coach has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the coach was stopped")]
    Stopped,
    #[error(transparent)]
    Move(#[from] checkers_rules::MoveError),
}
