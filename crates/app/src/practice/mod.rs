//! Learn and Puzzles: exercises, drills, puzzles and the player's own mistakes, all solved on one
//! screen.

mod assignment;
mod attempt;
mod bookmark;
mod course;
mod puzzles;
mod request;
mod scoring;
mod streak;
mod view;

use std::sync::Arc;

use checkers_words::phrase;
use parking_lot::Mutex;
use serde::Serialize;
use specta::Type;

use self::attempt::{Attempt, Snapshot};
pub(crate) use self::bookmark::Bookmark;
pub use self::course::{CourseView, LessonView};
pub use self::puzzles::PuzzlesView;
pub(crate) use self::request::TaskKey;
pub use self::request::TaskRequest;
pub use self::view::TaskView;
use crate::data::Storage;
use crate::endgames::Endgames;
use crate::error::{CommandError, CommandResult};
use crate::history::attempts::Topic;
use crate::history::mistakes::Mistakes;
pub use crate::history::mistakes::MistakesView;
use crate::jobs::{Job, Thinker};
use crate::views::{LessonLink, MoveView};

/// What is waiting for the player today.
#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct TodayView {
    pub daily_done: bool,
    pub mistakes_due: usize,
    pub missed_puzzles_due: usize,
    pub opening_positions_due: usize,
    /// The first that is not finished.
    pub next_lesson: Option<LessonLink>,
}

pub struct Practice {
    attempt: Mutex<Option<Attempt>>,
    storage: Arc<Storage>,
    endgames: Endgames,
    thinker: Thinker,
}

impl Practice {
    pub(crate) fn new(storage: Arc<Storage>, endgames: Endgames, thinker: Thinker) -> Practice {
        Practice { attempt: Mutex::default(), storage, endgames, thinker }
    }

    pub fn course(&self) -> CourseView {
        course::overview(&self.storage)
    }

    pub fn lesson(&self, name: &str) -> CommandResult<LessonView> {
        course::lesson(&self.storage, name)
    }

    /// Records that the squares of one of a lesson's hunts have all been found.
    pub fn finish_hunt(&self, lesson: &str, index: usize) -> CommandResult<()> {
        course::finish_hunt(&self.storage, lesson, index)
    }

    pub fn puzzles(&self) -> PuzzlesView {
        puzzles::overview(&self.storage)
    }

    pub fn mistakes(&self) -> MistakesView {
        Mistakes::read(&self.storage).view()
    }

    pub fn today(&self) -> TodayView {
        let due = |topic| scoring::deck(&self.storage, topic).due().count();
        TodayView {
            daily_done: puzzles::is_daily_done(&self.storage),
            mistakes_due: due(Topic::Mistakes),
            missed_puzzles_due: due(Topic::Puzzles),
            opening_positions_due: due(Topic::Openings),
            next_lesson: course::next_lesson(&self.storage),
        }
    }

    /// The task of this kind that was left unfinished, or else a new one, if any is left.
    pub fn start_task(&self, request: TaskRequest) -> CommandResult<Option<TaskView>> {
        let mut attempt = self.attempt.lock();
        let left = self.storage.get(&request.key());
        self.open(&mut attempt, request, left)
    }

    /// Gives up the open exercise or drill for a fresh one of its kind.
    pub fn restart_task(&self) -> CommandResult<Option<TaskView>> {
        let mut attempt = self.attempt.lock();
        match attempt.as_ref().ok_or(CommandError::stale())?.request.clone() {
            request @ (TaskRequest::Exercise { .. }
            | TaskRequest::Classic { .. }
            | TaskRequest::Drill { .. }
            | TaskRequest::Problem { .. }
            | TaskRequest::Opening { .. }) => self.open(&mut attempt, request, None),
            _ => Err(CommandError::refused(phrase!("tasks-cannot-restart"))),
        }
    }

    /// Stops the open mistake, missed puzzle or opening position from coming back, and goes on to the next.
    pub fn remove_task(&self) -> CommandResult<Option<TaskView>> {
        let mut attempt = self.attempt.lock();
        let open = attempt.as_mut().filter(|open| open.topic().is_some());
        let open = open.ok_or(CommandError::stale())?;
        open.remove(&self.storage);
        let request = open.request.clone();
        self.open(&mut attempt, request, None)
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
            attempt.take_hint(answer, &self.storage);
            Ok(MoveView::new(before.game.position(), answer))
        })
    }

    pub(crate) fn exercises_solved(&self) -> usize {
        course::exercises_solved(&self.storage)
    }

    fn open(
        &self,
        attempt: &mut Option<Attempt>,
        request: TaskRequest,
        left: Option<Bookmark>,
    ) -> CommandResult<Option<TaskView>> {
        *attempt = Attempt::start(request, left, &self.storage, &self.endgames)?;
        self.thinker.stop();
        Ok(attempt.as_ref().map(|attempt| attempt.view(&self.storage, None)))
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
