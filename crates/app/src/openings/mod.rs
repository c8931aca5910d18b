//! Openings, in Learn: the list, and what the book has to say of each. Practice sets them as tasks.

mod list;
mod tree;
mod view;

use std::sync::Arc;

use checkers_coach::openings::{lines, traps};
use checkers_coach::{Voice, review_move, side_key};
use checkers_rules::{Game, Position, Side};
use checkers_words::phrase;

pub use self::list::{OpeningRow, OpeningsView};
pub(crate) use self::tree::{to_print, to_study};
use self::view::lines_of;
pub use self::view::{OpeningLine, OpeningView};
use crate::data::Storage;
use crate::error::{CommandError, CommandResult};
use crate::history::repertoire::{self, Opening, OpeningRef};
use crate::jobs::{Stop, Thinker};

/// A line of the player's own is an opening, not a whole game.
const LONGEST_OWN_LINE: usize = 60;

pub struct Openings {
    storage: Arc<Storage>,
    thinker: Thinker,
}

impl Openings {
    pub(crate) fn new(storage: Arc<Storage>, thinker: Thinker) -> Openings {
        Openings { storage, thinker }
    }

    pub fn list(&self) -> OpeningsView {
        list::Listing::read(&self.storage).view()
    }

    pub fn view(&self, opening: &OpeningRef) -> CommandResult<OpeningView> {
        let opening = opening.read()?;
        Ok(OpeningView {
            row: list::Listing::read(&self.storage).row(&opening),
            fen: opening.game.position().to_string(),
            lines: lines_of(&opening),
        })
    }

    /// Each with the coach's refutation, which takes a search.
    pub fn traps(&self, opening: &OpeningRef, stop: Stop) -> CommandResult<Vec<OpeningLine>> {
        let Opening { game: opening, own_side } = opening.read()?;
        if own_side.is_some() {
            return Ok(Vec::new());
        }
        let traps = traps(opening.position(), &lines(opening.position()));
        self.thinker.begin_with(stop).run(|engine, stop| {
            let explain = |trap: &checkers_coach::openings::Trap| {
                let mut game = opening.clone();
                trap.approach.iter().try_for_each(|&mv| game.play(mv))?;
                let review = review_move(engine, &game, trap.fall.mv, stop)?;
                let shown = review.explain(game.position(), &Voice::default());
                // A chance that was missed is no reason why the move loses.
                let is_a_reason = review.idea.is_some() && !review.finding.claim.is_in_best_line();
                let reason = shown.warning.filter(|_| is_a_reason).map(|it| it.text);
                OpeningLine::of_a_trap(game, &trap.fall, &review.refutation, reason)
            };
            traps.iter().map(explain).collect()
        })?
    }

    /// Dropping a line of the player's own deletes it. What was learnt in an opening is kept.
    pub fn choose(&self, opening: &OpeningRef, is_chosen: bool) -> CommandResult<()> {
        let mut change = self.storage.change();
        repertoire::choose(&self.storage, &mut change, &opening.read()?, is_chosen);
        self.storage.save(change);
        Ok(())
    }

    pub(crate) fn add_own_line(&self, game: Game, side: Side) -> CommandResult<()> {
        let fault = if *game.start() != Position::START {
            phrase!("rehearsal-not-from-the-start")
        } else if game.moves().len() > LONGEST_OWN_LINE {
            phrase!("rehearsal-too-long", count = LONGEST_OWN_LINE / 2)
        } else if repertoire::choices(&game, side) == 0 {
            phrase!("rehearsal-nothing-to-learn", side = side_key(side))
        } else {
            return self.choose(&OpeningRef::from(&Opening { game, own_side: Some(side) }), true);
        };
        Err(CommandError::input(fault))
    }
}
