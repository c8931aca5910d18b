//! Choosing a task, and keeping the score of it.

use std::sync::Arc;

use checkers_coach::puzzles::Puzzle;
use checkers_coach::{OwnMistake, Task, drills};
use checkers_store::{Store, StoreError};
use serde::Deserialize;
use specta::Type;

use super::{course, mistakes, puzzles};
use crate::data::Storage;
use crate::error::{CommandError, CommandResult};
use crate::views::LessonLink;

#[derive(Debug, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum TaskRequest {
    Exercise {
        lesson: String,
        index: usize,
    },
    Classic {
        name: String,
    },
    /// A random ending of the named kind.
    Drill {
        name: String,
    },
    /// One near the player's rating, with this theme or any.
    Puzzle {
        theme: Option<String>,
    },
    /// `day` is the player's own, in days since 1970.
    Daily {
        day: u32,
    },
    Mistake,
}

pub struct Assignment {
    pub task: Arc<dyn Task>,
    /// Where its idea is taught. It is shown only afterwards, as it could give the answer away.
    pub lesson: Option<LessonLink>,
    /// The progress that solving it makes, with however many slips.
    step: Option<(String, u32)>,
    stake: Stake,
}

/// What rides on solving it at the first try.
enum Stake {
    Nothing,
    Rating(&'static Puzzle),
    Schedule { streak: u8 },
}

impl Assignment {
    pub fn choose(request: TaskRequest, storage: &Storage) -> CommandResult<Option<Assignment>> {
        let unknown = || CommandError::input("there is no such lesson or drill");
        Ok(match request {
            TaskRequest::Exercise { lesson, index } => {
                let exercise = course::find(&lesson)?.exercises.get(index).ok_or_else(unknown)?;
                let step = Some((course::lesson_key(&lesson), index as u32 + 1));
                Some(Assignment { step, ..Assignment::new(exercise) })
            }
            TaskRequest::Classic { name } => {
                let classic = drills::classics().iter().find(|classic| classic.name == name);
                let step = Some((course::drill_key(&name), 1));
                Some(Assignment { step, ..Assignment::new(&classic.ok_or_else(unknown)?.drill) })
            }
            TaskRequest::Drill { name } => {
                let kind =
                    drills::kinds().iter().find(|kind| kind.name == name).ok_or_else(unknown)?;
                Some(Assignment::new(kind.random(&mut rand::rng())))
            }
            TaskRequest::Puzzle { theme } => {
                // Puzzles can be solved even when the saved attempts are out of reach.
                let attempts = storage.read_or_default(Store::puzzle_attempts);
                puzzles::next(theme.as_deref(), &attempts).map(Assignment::puzzle)
            }
            TaskRequest::Daily { day } => puzzles::daily(day).map(|puzzle| Assignment {
                step: Some((puzzles::daily_key(day), 1)),
                ..Assignment::puzzle(puzzle)
            }),
            TaskRequest::Mistake => mistakes::next_due(storage)?.map(|mistake| Assignment {
                lesson: mistake.note.idea.and_then(|idea| LessonLink::to(idea.lesson())),
                stake: Stake::Schedule { streak: mistake.streak },
                ..Assignment::new(OwnMistake { position: mistake.position, review: mistake.note })
            }),
        })
    }

    fn new(task: impl Task + 'static) -> Assignment {
        Assignment { task: Arc::new(task), lesson: None, step: None, stake: Stake::Nothing }
    }

    fn puzzle(puzzle: &'static Puzzle) -> Assignment {
        Assignment {
            lesson: puzzle.themes.first().and_then(|theme| LessonLink::to(theme.lesson())),
            stake: Stake::Rating(puzzle),
            ..Assignment::new(puzzle)
        }
    }

    /// Scores the first try, and returns a line about what that changed.
    pub fn settle(
        &self,
        store: &Store,
        is_clean: bool,
        now: i64,
    ) -> Result<Option<String>, StoreError> {
        match self.stake {
            Stake::Nothing => Ok(None),
            Stake::Rating(puzzle) => puzzles::rate(store, puzzle, is_clean),
            Stake::Schedule { streak } => {
                mistakes::reschedule(store, &self.task.start(), streak, is_clean, now).map(Some)
            }
        }
    }

    pub fn complete(&self, store: &Store) -> Result<(), StoreError> {
        self.step.as_ref().map_or(Ok(()), |(name, steps)| store.advance(name, *steps))
    }
}
