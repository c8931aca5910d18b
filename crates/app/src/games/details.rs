//! A game's players, date and result, as they are edited from Games.

use checkers_store::catalogue::GameRef;
use checkers_words::Language;
use serde::Serialize;
use specta::Type;

use super::Games;
use crate::archive::details::Details;
use crate::archive::keeping::{self, Opened};
use crate::dates;
use crate::error::CommandResult;

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct DetailsView {
    details: Details,
    /// The result of a game that was played here cannot be changed.
    is_score_fixed: bool,
    /// Nor can the player's side against the computer.
    is_side_fixed: bool,
}

impl Games {
    pub fn details(&self, game: GameRef) -> CommandResult<DetailsView> {
        let opened = self.open(game)?;
        Ok(DetailsView {
            details: shown(&opened, self.storage.language()),
            is_score_fixed: opened.record.is_some(),
            is_side_fixed: opened.record.is_some_and(|game| game.computer.is_some()),
        })
    }

    pub fn edit_details(&self, game: GameRef, new: Details) -> CommandResult<()> {
        let (mut opened, mut change) = (self.open(game)?, self.storage.change());
        new.write_over(&shown(&opened, self.storage.language()), &mut opened.tree)?;
        let Opened { tree, origin, .. } = &opened;
        keeping::keep(&self.storage, &mut change, tree, Some(origin), true, new.my_side)?;
        self.storage.save(change);
        Ok(())
    }
}

/// The date is worded here, since the player edits it as text.
fn shown(Opened { tree, origin, .. }: &Opened, language: Language) -> Details {
    let details = Details::of(tree, origin.my_side);
    Details { date: language.say(&dates::shown(&details.date)), ..details }
}
