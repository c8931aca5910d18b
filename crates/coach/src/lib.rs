//! Hints, game review and explanations. Internal to Checkers Master: it may change in any release.
//!
//! | Folder | Job |
//! |---|---|
//! | `tactics` | Proves that a side wins a piece, by the rules alone, and names the pattern |
//! | `judge` | Says what a move does to the result, for every feature |
//! | `review` | Finds out why |
//! | `tasks` | Sets exercises: the course, endgame drills, openings, puzzles, problems and the player's own mistakes |
//! | `words` | Speaks: puts what `tactics` and `review` found into phrases, which `locales/` words |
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
mod judge;
mod review;
mod tactics;
mod tasks;
mod upgrade;
mod words;

pub use annotate::annotate;
pub use error::Error;
pub use idea::Idea;
pub use judge::effort::Effort;
pub use judge::judgement::Judgement;
pub use judge::scale::Label;
pub use judge::searches::Judge;
pub use judge::solved;
pub use review::finding::{Claim, Finding, Proved};
pub use review::hindsight::review_deeply;
pub use review::hint::Hint;
pub use review::one_move::review_move;
pub use review::record::{Arrow, ArrowKind, MoveReview, reviewer};
pub use review::retry::{Retry, try_again};
pub use review::summary::{accuracy, decisive, turning_points};
pub use review::whole_game::review_game;
pub use tactics::tactic::Motif;
pub use tasks::{
    Guess, OwnMistake, Pointer, Task, Verdict, course, drills, openings, problem, puzzles,
};
pub use upgrade::finding_from_lines;
pub use words::{Explanation, Step, Voice, Warning, story, story_of_a_loss_on_time};
pub use words::{Party, move_number, side_key, story_ply};
