//! Judging moves with the engine: what one cost, why, and what to play instead.
//! Start reading at `one_move`.

pub(crate) mod analyst;
pub(crate) mod fault;
pub(crate) mod hint;
pub(crate) mod one_move;
mod opportunity;
pub(crate) mod record;
pub(crate) mod retry;
pub(crate) mod scale;
pub(crate) mod strategy;
pub(crate) mod summary;
pub(crate) mod whole_game;
