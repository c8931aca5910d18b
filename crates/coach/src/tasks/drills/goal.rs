//! What a drill asks for.

use checkers_endgames::Value;
use checkers_engine::Score;
use checkers_words::{Phrase, phrase};
use serde::{Deserialize, Serialize};

use crate::judge::playing_out::ADVANTAGE_POINTS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    Win,
    Hold,
}

impl Goal {
    /// The least result that meets it.
    pub fn value(self) -> Value {
        match self {
            Goal::Win => Value::Win,
            Goal::Hold => Value::Draw,
        }
    }

    /// Whether even the best move, with this score, no longer meets it.
    pub(super) fn is_out_of_reach(self, best: Score) -> bool {
        match self {
            Goal::Win => best.points() < ADVANTAGE_POINTS,
            Goal::Hold => best <= -Score::CLEAR_WIN,
        }
    }

    /// For a player whose slip the engine did not see until some moves later.
    pub(super) fn already_missed(self) -> Phrase {
        match self {
            Goal::Win => phrase!("drills-win-slipped-away"),
            Goal::Hold => phrase!("drills-draw-slipped-away"),
        }
    }
}
