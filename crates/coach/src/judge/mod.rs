//! The one judge: what a move does to the result. Start reading at `weighing`.
//!
//! Hints, coach mode, reviews, puzzles, problems and drills all ask a [`Judge`](crate::Judge), and
//! differ only in the [`Effort`](crate::Effort) that they give it. `review` adds the reason.

pub(crate) mod advice;
pub(crate) mod draw_rules;
pub(crate) mod effort;
pub(crate) mod judgement;
pub(crate) mod openings;
pub(crate) mod playing_out;
pub(crate) mod scale;
pub(crate) mod searches;
pub mod solved;
mod weighing;
