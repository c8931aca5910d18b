//! The Review screen: the coach's notes on a whole game, and trying a move again.

mod book_exit;
mod habits;
mod passes;
mod reviewable;
mod together;
mod view;

use std::collections::BTreeMap;
use std::sync::Arc;

use checkers_coach::MoveReview;
use checkers_store::catalogue::GameRef;
use checkers_words::phrase;
use parking_lot::Mutex;

use self::passes::{Passes, are_final};
pub(crate) use self::reviewable::Reviewable;
pub use self::together::{GamesToReview, TogetherReport};
use self::view::{NoteView, Summary};
pub use self::view::{Report, RetryView, ReviewView};
use crate::data::Storage;
use crate::endgames::Endgames;
use crate::error::{CommandError, CommandResult};
use crate::jobs::{self, Stop, Stopper, Thinker};

pub struct Review {
    latest: Mutex<Option<Arc<Reviewed>>>,
    stopper: Stopper,
    thinker: Thinker,
    passes: Passes,
}

struct Reviewed {
    subject: Reviewable,
    /// Those that are ready, by ply.
    notes: Mutex<BTreeMap<usize, MoveReview>>,
}

impl Review {
    pub(crate) fn new(storage: Arc<Storage>, endgames: Endgames, thinker: Thinker) -> Review {
        let passes = Passes { storage, endgames };
        Review { latest: Mutex::default(), stopper: Stopper::default(), thinker, passes }
    }

    /// A saved pass is not made again.
    pub(crate) fn start(
        &self,
        subject: Reviewable,
        stop: Stop,
        report: impl Fn(Report) + Send + Sync + 'static,
    ) -> ReviewView {
        let view = ReviewView::from(&subject);
        let reviewed = Arc::new(Reviewed { subject, notes: Mutex::default() });
        *self.latest.lock() = Some(reviewed.clone());
        let passes = self.passes.clone();
        let (stop, report) = (self.stopper.begin_with(stop), Arc::new(report));
        let report_failure = report.clone();

        let job = move || {
            let subject = &reviewed.subject;
            let share = |note: &MoveReview| {
                reviewed.notes.lock().insert(note.ply, note.clone());
                report(Report::Note(Box::new(NoteView::new(subject, note))));
            };
            let notes = match passes.saved(subject) {
                Some(saved) => {
                    saved.iter().for_each(share);
                    saved
                }
                None => passes.quick(subject, &stop, share)?,
            };
            report(Report::Summary(Summary::new(subject, &notes)));
            if !are_final(&notes) {
                let progress = |share| report(Report::Progress(f64::from(share).into()));
                let revised = passes.deep(subject, &notes, &stop, progress)?;
                revised.iter().for_each(share);
                report(Report::Summary(Summary::new(subject, &revised)));
            }
            Ok(())
        };
        jobs::spawn(job, move |cause| report_failure(Report::Failed(cause)));
        view
    }

    /// Returns at once. Each game's review is saved as it ends, so a second start carries on.
    pub fn start_together(
        &self,
        chosen: &[GameRef],
        stop: Stop,
        report: impl Fn(TogetherReport) + Send + Sync + 'static,
    ) -> CommandResult<GamesToReview> {
        let (entries, selection) = together::select(&self.passes.storage, chosen)?;
        let (stop, report) = (self.stopper.begin_with(stop), Arc::new(report));
        let (passes, report_failure) = (self.passes.clone(), report.clone());
        jobs::spawn(
            move || together::run(&passes, entries, &stop, &*report),
            move |cause| report_failure(TogetherReport::Failed(cause)),
        );
        Ok(selection)
    }

    pub(crate) fn stop(&self) {
        self.stopper.stop();
        self.thinker.stop();
    }

    /// Judges another move in place of the one at `ply`.
    pub fn try_again(&self, ply: usize, notation: &str, stop: Stop) -> CommandResult<RetryView> {
        let reviewed = self.latest.lock().clone();
        let found = reviewed.and_then(|it| Some((it.notes.lock().get(&ply)?.clone(), it.clone())));
        let (original, reviewed) =
            found.ok_or_else(|| CommandError::refused(phrase!("story-not-reviewed")))?;
        let (mut before, voice) = (reviewed.subject.game.clone(), reviewed.subject.voice());
        before.truncate(ply - 1);
        let mv = before.position().parse_move(notation)?;
        let job = self.thinker.begin_with(stop);
        let retry = job.run(|engine, stop| {
            checkers_coach::try_again(engine, &before, &original, mv, &voice, stop)
        });
        Ok(RetryView::new(before.position(), retry??, &voice))
    }
}
