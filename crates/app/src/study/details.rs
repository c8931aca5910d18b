//! The head of a score sheet: who played, where and when, and how it ended.

use checkers_pdn::GameResult;
use checkers_rules::Side;
use checkers_store::catalogue::DateSpan;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::work::Work;
use crate::error::{CommandError, CommandResult};
use crate::views::known_tag;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Details {
    pub red: String,
    pub white: String,
    pub event: String,
    pub round: String,
    pub date: String,
    pub result: RecordedResult,
    /// The side that the player had, in a game of their own.
    pub my_side: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum RecordedResult {
    RedWon,
    Drawn,
    WhiteWon,
    Unknown,
}

const RESULTS: [(RecordedResult, GameResult); 3] = [
    (RecordedResult::RedWon, GameResult::RedWins),
    (RecordedResult::Drawn, GameResult::Draw),
    (RecordedResult::WhiteWon, GameResult::WhiteWins),
];

impl Details {
    pub(super) fn of(work: &Work) -> Details {
        let known = |name| known_tag(&work.tree, name).unwrap_or_default().to_owned();
        let result = RESULTS.iter().find(|(_, result)| *result == work.tree.result());
        Details {
            red: known("Black"),
            white: known("White"),
            event: known("Event"),
            round: known("Round"),
            date: known("Date"),
            result: result.map_or(RecordedResult::Unknown, |&(recorded, _)| recorded),
            my_side: work.side(),
        }
    }

    /// Writes only what was changed, so that an imported game's other tags stay as they came.
    pub(super) fn write_to(&self, work: &mut Work) -> CommandResult<()> {
        let old = Details::of(work);
        let date = if self.date == old.date { self.date.clone() } else { date_tag(&self.date)? };
        for (name, value, old) in [
            ("Event", &self.event, &old.event),
            ("Round", &self.round, &old.round),
            ("Date", &date, &old.date),
            ("Black", &self.red, &old.red),
            ("White", &self.white, &old.white),
        ] {
            match value.trim() {
                _ if value == old => {}
                "" => work.tree.remove_tag(name),
                value => work.tree.set_tag(name, value)?,
            }
        }
        if self.result != old.result {
            let result = RESULTS.iter().find(|(recorded, _)| *recorded == self.result);
            work.tree.set_result(result.map_or(GameResult::Unknown, |&(_, result)| result));
        }
        if (self.result, self.my_side) != (old.result, old.my_side) {
            work.vouch(self.my_side);
        }
        Ok(())
    }
}

fn date_tag(typed: &str) -> CommandResult<String> {
    if typed.trim().is_empty() {
        return Ok(String::new());
    }
    Ok(DateSpan::read_typed(typed.trim()).map_err(CommandError::input)?.tag())
}
