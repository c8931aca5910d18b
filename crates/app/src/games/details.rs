//! A game's players, date and result, as they are edited from Games.

use checkers_pdn::GameTree;
use checkers_rules::Side;
use checkers_store::catalogue::{DateSpan, GameRef};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::filter::Score;
use super::{Games, Opened};
use crate::error::{CommandError, CommandResult};
use crate::views::known_tag;

#[derive(Debug, Deserialize, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct GameDetails {
    red: String,
    white: String,
    event: String,
    date: String,
    round: String,
    score: Score,
    my_side: Option<Side>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct DetailsView {
    details: GameDetails,
    /// The result of a game that was played here cannot be changed.
    is_score_fixed: bool,
    /// Nor can the player's side against the computer.
    is_side_fixed: bool,
}

impl GameDetails {
    fn of(tree: &GameTree, my_side: Option<Side>) -> GameDetails {
        let tag = |name| known_tag(tree, name).unwrap_or_default().to_owned();
        GameDetails {
            red: tag("Black"),
            white: tag("White"),
            event: tag("Event"),
            date: DateSpan::shown(&tag("Date")),
            round: tag("Round"),
            score: tree.result().into(),
            my_side,
        }
    }
}

impl Games {
    pub fn details(&self, game: GameRef) -> CommandResult<DetailsView> {
        let Opened { tree, my_side, .. } = self.open(game)?;
        let played = game.played_id().map(|_| self.played(game)).transpose()?;
        Ok(DetailsView {
            details: GameDetails::of(&tree, my_side),
            is_score_fixed: played.is_some(),
            is_side_fixed: played.is_some_and(|game| game.computer.is_some()),
        })
    }

    /// A detail that is not changed stays exactly as it was written.
    pub fn edit_details(&self, game: GameRef, new: GameDetails) -> CommandResult<()> {
        let Opened { mut tree, origin, my_side } = self.open(game)?;
        let old = GameDetails::of(&tree, my_side);
        for (name, old, new) in [
            ("Event", old.event, new.event),
            ("Date", old.date, new.date),
            ("Round", old.round, new.round),
            ("Black", old.red, new.red),
            ("White", old.white, new.white),
        ] {
            match new.trim() {
                _ if new == old => {}
                "" => tree.remove_tag(name),
                date if name == "Date" => tree.set_tag(
                    name,
                    &DateSpan::read_typed(date).map_err(CommandError::input)?.tag(),
                )?,
                value => tree.set_tag(name, value)?,
            }
        }
        if new.score != old.score {
            tree.set_result(new.score.into());
        }
        self.keep(&tree, Some(origin), true, new.my_side).map(drop)
    }
}
