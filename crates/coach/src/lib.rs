//! Hints, game review and explanations. Internal to Checkers Master: it may change in any release.
//!
//! | Folder | Job |
//! |---|---|
//! | `tactics` | Proves that a side wins a piece, by the rules alone, and names the pattern |
//! | `review` | Judges a move with the engine, and finds out why it is good or bad |
//! | `tasks` | Sets exercises: the course, endgame drills, openings, puzzles, problems and the player's own mistakes |
//! | `words` | Speaks: puts what `tactics` and `review` found into sentences |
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

mod annotate;
mod error;
mod idea;
mod review;
mod tactics;
mod tasks;
mod upgrade;
mod words;

pub use annotate::annotate;
pub use error::Error;
pub use idea::Idea;
pub use review::caution::caution;
pub use review::finding::{Claim, Finding, Proved};
pub use review::hindsight::review_deeply;
pub use review::hint::{Hint, hint};
pub use review::one_move::{USUAL_NODES, review_move, review_move_within};
pub use review::record::{Arrow, ArrowKind, MoveReview, reviewer};
pub use review::retry::{Retry, try_again};
pub use review::scale::Label;
pub use review::summary::{accuracy, decisive, turning_points};
pub use review::whole_game::review_game;
pub use tactics::tactic::Motif;
pub use tasks::{
    Guess, OwnMistake, Pointer, Task, Verdict, course, drills, openings, problem, puzzles,
};
pub use upgrade::finding_from_lines;
pub use words::{Explanation, Step, Voice, Warning, story, story_of_a_loss_on_time};
pub use words::{move_number, story_ply};
