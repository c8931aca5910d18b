//! Why a move deserves the judge's verdict, and what to play instead. Start reading at `one_move`.

pub(crate) mod aim;
mod caution;
pub(crate) mod fault;
pub(crate) mod finding;
pub(crate) mod hindsight;
pub(crate) mod hint;
pub(crate) mod one_move;
pub(crate) mod record;
pub(crate) mod retry;
pub(crate) mod strategy;
pub(crate) mod summary;
pub(crate) mod whole_game;
