//! Learn and Puzzles: exercises, drills, puzzles and the player's own mistakes, all solved on one
//! screen.

mod assignment;
mod attempt;
pub mod course;
pub mod mistakes;
pub mod puzzles;

#[cfg(test)]
pub use {assignment::*, attempt::*, course::*, mistakes::*, puzzles::*};

use parking_lot::Mutex;
use tauri::State;

use crate::board_view::MoveView;
use crate::error::{CommandError, CommandResult};
use crate::practice::attempt::{Attempt, Snapshot};
use crate::storage::Storage;
use crate::thinker::{Job, Thinker};

pub struct Practice {
    attempt: Mutex<Option<Attempt>>,
    storage: Storage,
    thinker: Thinker,
}

impl Practice {
    pub fn new(storage: Storage, thinker: Thinker) -> Practice {
        Practice { attempt: Mutex::default(), storage, thinker }
    }

    fn begin_job(&self) -> CommandResult<(Job, Snapshot)> {
        let attempt = self.attempt.lock();
        let snapshot = attempt.as_ref().and_then(Attempt::unsolved);
        let snapshot = snapshot.ok_or(CommandError::refused("there is nothing to solve"))?;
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

/// Nothing, when no task of that kind is left.
#[tauri::command]
pub fn start_task(
    practice: State<Practice>,
    request: assignment::TaskRequest,
) -> CommandResult<Option<attempt::TaskView>> {
    let started = assignment::Assignment::choose(request, &practice.storage)?.map(Attempt::new);
    let mut attempt = practice.attempt.lock();
    practice.thinker.stop();
    *attempt = started;
    Ok(attempt.as_ref().map(|attempt| attempt.view(None)))
}

#[tauri::command]
pub fn task_move(practice: State<Practice>, notation: String) -> CommandResult<attempt::TaskView> {
    let (job, before) = practice.begin_job()?;
    let mv = before.game.position().parse_move(&notation)?;
    let Snapshot { task, game } = before.clone();
    let verdict = job.run(move |engine, stop| task.judge(engine, &game, mv, stop))??;
    practice.resume(&before, |attempt| attempt.apply(mv, verdict, &practice.storage))
}

#[tauri::command]
pub fn task_hint(practice: State<Practice>) -> CommandResult<MoveView> {
    let (job, before) = practice.begin_job()?;
    let Snapshot { task, game } = before.clone();
    let answer = job.run(move |engine, stop| task.answer(engine, &game, stop))??;
    practice.resume(&before, |attempt| {
        attempt.slip(&practice.storage);
        Ok(MoveView::new(before.game.position(), answer))
    })
}
