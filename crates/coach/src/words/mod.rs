//! What the coach says. Nothing is decided here: each sentence words a finding.

mod hints;
mod nouns;
mod solutions;
mod tactics;
mod verdicts;

pub(crate) use hints::{attacking_advice, defending_advice};
pub(crate) use nouns::{number, pieces};
pub(crate) use solutions::explain;
pub(crate) use tactics::account;
pub(crate) use verdicts::{approval, criticism, only_move, praise, warning};
