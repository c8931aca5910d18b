//! The Review screen: the coach's notes on a whole game, and trying a move again.

mod reviewable;
mod view;

use std::sync::Arc;

use checkers_coach::{FORMAT, MoveReview};
use checkers_engine::Options;
use checkers_rules::{Game, Side};
use parking_lot::Mutex;

pub(crate) use self::reviewable::Reviewable;
use self::view::{NoteView, Summary};
pub use self::view::{Report, RetryView, ReviewView};
use crate::data::Storage;
use crate::endgames::Endgames;
use crate::error::{CommandError, CommandResult};
use crate::jobs::{self, Stopper, Thinker};

pub struct Review {
    latest: Mutex<Arc<Reviewed>>,
    stopper: Stopper,
    thinker: Thinker,
    storage: Arc<Storage>,
    endgames: Endgames,
}

#[derive(Default)]
struct Reviewed {
    game: Game,
    /// Those that are ready, in the order that they came.
    notes: Mutex<Vec<MoveReview>>,
}

impl Review {
    pub(crate) fn new(storage: Arc<Storage>, endgames: Endgames, thinker: Thinker) -> Review {
        Review { latest: Mutex::default(), stopper: Stopper::default(), thinker, storage, endgames }
    }

    /// A saved review is not made again. If the game is the player's own, `learn_from` is given
    /// its notes and their side, before the summary is reported.
    pub(crate) fn start(
        &self,
        subject: Reviewable,
        report: impl Fn(Report) + Send + Sync + 'static,
        learn_from: impl FnOnce(&Game, Side, &[MoveReview]) + Send + 'static,
    ) -> ReviewView {
        let view = ReviewView::from(&subject);
        let reviewed = Arc::new(Reviewed { game: subject.game, ..Reviewed::default() });
        *self.latest.lock() = reviewed.clone();
        let (storage, endgames) = (self.storage.clone(), self.endgames.clone());
        let (stop, report) = (self.stopper.begin(), Arc::new(report));
        let report_failure = report.clone();

        let job = move || {
            let game = &reviewed.game;
            let share = |note: &MoveReview| {
                reviewed.notes.lock().push(note.clone());
                report(Report::Note(NoteView::new(game, note)));
            };
            // Notes that cannot be read are only made again.
            let saved = storage.store.read(|store| store.review::<Vec<MoveReview>>(game, FORMAT));
            let notes = if let Ok(Some(notes)) = saved {
                notes.iter().for_each(share);
                notes
            } else {
                let options = Options { tables: Some(endgames.tables()), ..Options::default() };
                let notes = checkers_coach::review_game(&options, game, &stop, share)?;
                let (game, kept) = (game.clone(), notes.clone());
                let reviewer = checkers_coach::reviewer();
                storage.save(move |store| store.save_review(&game, &reviewer, FORMAT, &kept));
                notes
            };
            if let Some(side) = subject.player {
                learn_from(game, side, &notes);
            }
            report(Report::Summary(Summary::new(&notes)));
            Ok(())
        };
        jobs::spawn(job, move |cause| report_failure(Report::Failed(cause)));
        view
    }

    pub fn stop(&self) {
        self.stopper.stop();
        self.thinker.stop();
    }

    /// Judges another move in place of the one at `ply`.
    pub fn try_again(&self, ply: usize, notation: &str) -> CommandResult<RetryView> {
        let reviewed = self.latest.lock().clone();
        let original = reviewed.notes.lock().iter().find(|note| note.ply == ply).cloned();
        let original = original.ok_or(CommandError::refused("that move has not been reviewed"))?;
        let mut before = reviewed.game.clone();
        before.truncate(ply - 1);
        let mv = before.position().parse_move(notation)?;
        let job = self.thinker.begin();
        let retry =
            job.run(|engine, stop| checkers_coach::try_again(engine, &before, &original, mv, stop));
        Ok(RetryView::new(before.position(), retry??))
    }
}
