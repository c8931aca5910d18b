//! Learn and Puzzles: exercises, drills, puzzles and the player's own mistakes, all solved on one
//! screen.

mod assignment;
mod attempt;
mod course;
mod mistakes;
mod puzzles;

use std::sync::Arc;

use checkers_coach::MoveReview;
use checkers_rules::{Game, Side};
use parking_lot::Mutex;

use self::assignment::Assignment;
pub use self::assignment::TaskRequest;
pub use self::attempt::TaskView;
use self::attempt::{Attempt, Snapshot};
pub use self::course::{CourseView, LessonView};
pub use self::mistakes::MistakesView;
pub use self::puzzles::PuzzlesView;
use crate::data::Storage;
use crate::error::{CommandError, CommandResult};
use crate::jobs::{Job, Thinker};
use crate::views::MoveView;

pub struct Practice {
    attempt: Mutex<Option<Attempt>>,
    storage: Arc<Storage>,
    thinker: Thinker,
}

impl Practice {
    pub(crate) fn new(storage: Arc<Storage>, thinker: Thinker) -> Practice {
        Practice { attempt: Mutex::default(), storage, thinker }
    }

    pub fn course(&self) -> CourseView {
        course::overview(&self.storage)
    }

    pub fn lesson(&self, name: &str) -> CommandResult<LessonView> {
        course::lesson(&self.storage, name)
    }

    /// `day` is the player's own, in days since 1970.
    pub fn puzzles(&self, day: u32) -> PuzzlesView {
        puzzles::overview(&self.storage, day)
    }

    pub fn mistakes(&self) -> MistakesView {
        mistakes::overview(&self.storage)
    }

    /// Nothing, when no task of that kind is left.
    pub fn start_task(&self, request: TaskRequest) -> CommandResult<Option<TaskView>> {
        let started = Assignment::choose(request, &self.storage)?.map(Attempt::new);
        let mut attempt = self.attempt.lock();
        self.thinker.stop();
        *attempt = started;
        Ok(attempt.as_ref().map(|attempt| attempt.view(None)))
    }

    pub fn task_move(&self, notation: &str) -> CommandResult<TaskView> {
        let (job, before) = self.begin_job()?;
        let mv = before.game.position().parse_move(notation)?;
        let verdict =
            job.run(|engine, stop| before.task.judge(engine, &before.game, mv, stop))??;
        self.resume(&before, |attempt| attempt.apply(mv, verdict, &self.storage))
    }

    pub fn task_hint(&self) -> CommandResult<MoveView> {
        let (job, before) = self.begin_job()?;
        let answer = job.run(|engine, stop| before.task.answer(engine, &before.game, stop))??;
        self.resume(&before, |attempt| {
            attempt.slip(&self.storage);
            Ok(MoveView::new(before.game.position(), answer))
        })
    }

    pub(crate) fn collect_mistakes(&self, game: &Game, player: Side, notes: &[MoveReview]) {
        mistakes::collect(&self.storage, game, player, notes);
    }

    fn begin_job(&self) -> CommandResult<(Job, Snapshot)> {
        let attempt = self.attempt.lock();
        let snapshot = attempt.as_ref().and_then(Attempt::unsolved);
        let snapshot = snapshot.ok_or(CommandError::stale())?;
        Ok((self.thinker.begin(), snapshot))
    }

    /// Carries on with the attempt, unless it has changed since the snapshot.
    fn resume<T>(
        &self,
        since: &Snapshot,
        work: impl FnOnce(&mut Attempt) -> CommandResult<T>,
    ) -> CommandResult<T> {
        let mut attempt = self.attempt.lock();
        attempt
            .as_mut()
            .filter(|attempt| attempt.is_at(since))
            .map_or(Err(CommandError::stale()), work)
    }
}
