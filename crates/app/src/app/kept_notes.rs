//! Keeping a review's marks and notes in its game.

use checkers_coach::{MoveReview, annotate};
use checkers_pdn::GameTree;
use checkers_store::GameKey;
use checkers_store::catalogue::LineHash;
use checkers_words::phrase;

use super::{App, Player, ReviewOf};
use crate::archive::keeping::{self, Opened};
use crate::error::{CommandError, CommandResult};
use crate::history::reviews::Review;

impl App {
    /// A game on Play or in Games is saved with them. In Study they are an edit like any other.
    pub fn keep_review(&self, of: ReviewOf) -> CommandResult<()> {
        let player = self.player();
        match of {
            ReviewOf::Study => {
                let notes = notes_on(&player, &player.study.with_game(|tree, _| tree.clone()))?;
                let language = player.storage.language();
                player.study.annotate(|tree| annotate(tree, &notes, language)).map(drop)
            }
            ReviewOf::Play => keep_in(&player, player.play.record_for_advice().0),
            ReviewOf::Game(game) => keep_in(&player, player.storage.source(game)?.place.key),
        }
    }
}

fn keep_in(player: &Player, game: GameKey) -> CommandResult<()> {
    let storage = &player.storage;
    if !game.is_played() {
        storage.database.library.require_no_import()?;
    }
    let Opened { tree, origin, .. } = storage.read(|facts| keeping::open(facts, game))?;
    let (mut annotated, mut change) = (tree.clone(), storage.change());
    annotate(&mut annotated, &notes_on(player, &tree)?, storage.language())?;
    keeping::revise(storage, &mut change, origin.game, &tree, &annotated)?;
    storage.save(change);
    Ok(())
}

fn notes_on(player: &Player, tree: &GameTree) -> CommandResult<Vec<MoveReview>> {
    let line = LineHash::of_game(&tree.to_game());
    let saved = player.storage.read(|facts| Review::of(facts, line))?.map(|review| review.notes);
    saved.ok_or(CommandError::refused(phrase!("errors-review-unsaved")))
}
