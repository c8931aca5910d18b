//! What the coach says. Nothing is decided here: each sentence words a finding.

mod captions;
mod case;
mod explanation;
mod hints;
mod nouns;
mod solutions;
mod step;
mod story;
mod verdicts;
mod voice;
mod walk;

pub use explanation::{Explanation, Warning};
pub(crate) use hints::advice;
pub(crate) use solutions::{explain, loss};
pub use step::Step;
pub use story::{move_number, story, story_of_a_loss_on_time, story_ply};
pub use voice::{Party, Voice, side_key};
