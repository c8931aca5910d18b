//! The head of a score sheet: who played, where and when, and how it ended.

use checkers_pdn::GameTree;
use checkers_rules::Side;
use checkers_store::Outcome;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::dates;
use crate::error::CommandResult;
use crate::views::known_tag;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Details {
    pub red: String,
    pub white: String,
    pub event: String,
    pub round: String,
    pub date: String,
    pub result: Outcome,
    /// The side that the player had, in a game of their own.
    pub my_side: Option<Side>,
}

impl Details {
    pub(crate) fn of(tree: &GameTree, my_side: Option<Side>) -> Details {
        let known = |name| known_tag(tree, name).unwrap_or_default().to_owned();
        Details {
            red: known("Black"),
            white: known("White"),
            event: known("Event"),
            round: known("Round"),
            date: known("Date"),
            result: tree.result().into(),
            my_side,
        }
    }

    /// Writes only what differs from the `old` ones, so that the other tags stay as they came.
    pub(crate) fn write_over(&self, old: &Details, tree: &mut GameTree) -> CommandResult<()> {
        let date = match self.date.trim() {
            typed if typed.is_empty() || self.date == old.date => self.date.clone(),
            typed => dates::read_typed(typed)?.tag(),
        };
        for (name, value, old) in [
            ("Event", &self.event, &old.event),
            ("Round", &self.round, &old.round),
            ("Date", &date, &old.date),
            ("Black", &self.red, &old.red),
            ("White", &self.white, &old.white),
        ] {
            match value.trim() {
                _ if value == old => {}
                "" => tree.remove_tag(name),
                value => tree.set_tag(name, value)?,
            }
        }
        if self.result != old.result {
            tree.set_result(self.result.into());
        }
        Ok(())
    }
}
