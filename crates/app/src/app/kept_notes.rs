//! Keeping a review's marks and notes in its game.

use checkers_coach::{FORMAT, MoveReview, annotate};
use checkers_pdn::GameTree;

use super::{App, Player, ReviewOf};
use crate::error::{CommandError, CommandResult};
use crate::games::{GameRef, Opened};

impl App {
    /// The game on Play is saved with them. In Study they are an edit like any other.
    pub fn keep_review(&self, of: ReviewOf) -> CommandResult<()> {
        let player = self.player();
        match of {
            ReviewOf::Study => {
                let notes = notes_on(&player, &player.study.with_game(|tree, _| tree.clone()))?;
                player.study.annotate(|tree| annotate(tree, &notes)).map(drop)
            }
            ReviewOf::Play => {
                let id = player.play.record_for_advice().id;
                let id = id.ok_or(CommandError::refused("the game has not been saved yet"))?;
                let Opened { mut tree, origin, my_side } =
                    player.games.open(GameRef::played(id))?;
                let notes = notes_on(&player, &tree)?;
                annotate(&mut tree, &notes)?;
                player.games.keep(&tree, Some(origin), true, my_side).map(drop)
            }
        }
    }
}

fn notes_on(player: &Player, tree: &GameTree) -> CommandResult<Vec<MoveReview>> {
    let game = tree.to_game();
    let saved = player.storage.store.read(|store| store.review(&game, FORMAT))?;
    saved.ok_or(CommandError::refused("the review has not been saved yet"))
}
